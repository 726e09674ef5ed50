"""Try moves at the start, for the slips that would give a wrong graph without failing."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from wend_results import MisuseError, as_moves

CHANGED = "the state has been changed since it was made: a move must change a copy"


def check_repeatable(successors: Callable[[Any], list[Any]], start: Any) -> None:
    before, first = hash(start), successors(start)
    for state in first:
        hash(state)
    if hash(start) != before:
        raise MisuseError(CHANGED)
    if first != successors(start):
        raise MisuseError(
            "two calls give unequal results: moves must depend only on the state, "
            "and a class of states needs __eq__ and __hash__, or @dataclass(frozen=True)"
        )


def check_not_pairs(moves: Callable[[Any], Any], start: Any) -> None:
    """Refuse states that come with names or costs, if play can go on only from what is inside them."""

    def goes_on(state: Any) -> bool:
        try:
            return any(True for _ in as_moves(moves(state)))
        except Exception:
            return False

    result = moves(start)
    listed = list(as_moves(result))
    if isinstance(result, Mapping) and all(isinstance(item, (int, float)) for item in listed):
        inside, slip = list(result), "a dict from states to costs: define weighted_moves, and return its items()"
    elif all(type(item) is tuple and len(item) == 2 for item in listed):
        inside = [half for item in listed for half in item]
        slip = "pairs: for names return a dict from them to states, and for costs define weighted_moves"
    else:
        return
    if any(outline(item) == outline(start) for item in listed) or any(map(goes_on, listed)):
        return
    if any(outline(item) == outline(start) and item != start and goes_on(item) for item in inside):
        raise MisuseError(f"the result seems to be {slip}")


def outline(state: Any) -> tuple[type, int]:
    return type(state), nesting(state)


def nesting(value: Any) -> int:
    """Return how many collections deep a state goes."""
    return 1 + max(map(nesting, value), default=0) if isinstance(value, (tuple, frozenset)) else 0
