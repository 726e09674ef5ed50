"""Turn what a file's functions return into plain data, or say what is wrong with it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from wend_text import excerpt, in_order, text_of

LARGEST = 1e100


class MisuseError(Exception):
    """A file does not keep to wend's interface. The option, if there is one, is the one at fault."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


def real(value: Any) -> float:
    """Return a number of any type as a float, and anything else as NaN, which fails every comparison."""
    try:
        return math.nan if isinstance(value, (str, bytes)) else float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    except (TypeError, ValueError):
        return math.nan


def as_number(value: Any) -> float:
    if not abs(number := real(value)) < LARGEST:
        raise MisuseError(f"the result must be a number whose size is less than {LARGEST}, not {excerpt(value)}")
    return number


def as_cost(value: Any) -> float:
    if not 0 <= (cost := real(value)) < LARGEST:
        raise MisuseError(f"the result must be a finite number that is not negative, not {excerpt(value)}")
    return cost


def as_estimate(value: Any) -> float:
    if not (estimate := real(value)) >= 0:
        raise MisuseError(f"the result must be a number that is not negative, not {excerpt(value)}")
    return min(estimate, LARGEST)


def as_text_and_key(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value, value]
    if not (isinstance(value, tuple) and len(value) == 2):
        raise MisuseError(f"the result must be a text, or a pair of a text and a key, not {excerpt(value)}")
    return [text_of(value[0]), text_of(value[1])]


def as_point(value: Any) -> list[float]:
    point = [real(x) for x in value] if isinstance(value, (tuple, list)) else []
    if len(point) != 2 or not all(abs(x) < LARGEST for x in point):
        raise MisuseError(f"the result must be a pair of finite numbers (x, y), not {excerpt(value)}")
    return point


def as_attribute(value: Any) -> str:
    return "" if value is None else text_of(value)


def as_moves(result: object) -> Iterable[Any]:
    """Return the moves in any result, in an order that is the same in every run."""
    if isinstance(result, Mapping):
        return result.values()
    if isinstance(result, (set, frozenset)):
        return in_order(result)
    if isinstance(result, (str, bytes)) or not isinstance(result, Iterable):
        raise MisuseError(f"the result must be an iterable of states or a dict from names to states, not {excerpt(result)}")
    return result


def as_pair(move: Any) -> tuple[Any, float]:
    if not isinstance(move, (tuple, list)) or len(move) != 2:
        raise MisuseError(f"a move must be a pair (state, cost), not {excerpt(move)}")
    if not 0 <= (cost := real(move[1])) < LARGEST:
        raise MisuseError(f"the cost in the pair {excerpt(move)} must come second, and be a number from 0 to below {LARGEST}")
    return move[0], cost


def as_odds(odds: Any, moves: Any) -> list[float]:
    """Return a weight for each move, from a list in their order or a dict by their names."""
    count = len(list(as_moves(moves)))
    if isinstance(odds, Mapping):
        odds = [odds.get(name) for name in moves] if isinstance(moves, Mapping) else []
    weights = [real(weight) for weight in odds] if isinstance(odds, Iterable) else []
    if len(weights) != count or not all(0 < weight < LARGEST for weight in weights):
        raise MisuseError(f"the result must give a positive weight for each of the {count} moves")
    return weights


class Shape:
    """Part of a picture, as the line protocol writes it."""

    def __init__(self, kind: str, numbers: list[Any], color: Any, *text: str) -> None:
        if not all(math.isfinite(real(x)) for x in numbers):
            raise MisuseError(f"{kind} is placed by numbers, not by {excerpt(tuple(numbers))}")
        self.data = {kind: [*map(real, numbers), *text], "color": as_color(color)}


def rect(x: float, y: float, width: float, height: float, color: Any = "ink") -> Shape:
    return Shape("rect", [x, y, width, height], color)


def disc(x: float, y: float, radius: float, color: Any = "ink") -> Shape:
    return Shape("disc", [x, y, radius], color)


def line(x1: float, y1: float, x2: float, y2: float, color: Any = "ink") -> Shape:
    return Shape("line", [x1, y1, x2, y2], color)


def text(x: float, y: float, value: Any, color: Any = "ink") -> Shape:
    return Shape("text", [x, y], color, text_of(value))


def as_color(color: Any) -> int | str:
    return int(color) if isinstance(color, int) else text_of(color)


def as_picture(result: Any) -> Any:
    if isinstance(result, str):
        return result
    if isinstance(result, (AbstractSet, Mapping)) or not isinstance(result, Iterable):
        raise MisuseError(f"the result must be a list of rows or of shapes, not {type(result).__name__}")
    return [row.data if isinstance(row, Shape) else as_row(row) for row in result]


def as_row(row: Any) -> Any:
    if isinstance(row, str):
        return row
    if not isinstance(row, Iterable):
        raise MisuseError(f"a row must be a string or a list of cells, not {type(row).__name__}: for one row, return [row]")
    return [as_cell(cell) for cell in (in_order(row) if isinstance(row, AbstractSet) else row)]


def as_cell(cell: Any) -> Any:
    if cell is None or isinstance(cell, bool):
        return cell
    if type(cell) is not tuple:
        return text_of(cell)
    if len(cell) != 2:
        raise MisuseError(f"a cell in colour must be (text, colour), not {excerpt(cell)}")
    return [text_of(cell[0]), as_color(cell[1])]


def refuse_condition(_result: Any) -> bool:
    raise MisuseError("a condition needs a return")
