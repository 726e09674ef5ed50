"""Answer questions about states, which wend knows only by their numbers."""

from __future__ import annotations

import inspect
from array import array
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from types import GeneratorType
from typing import Any

from wend_file import File
from wend_literals import read_state
from wend_names import interface_of, near_misses
from wend_results import (
    MisuseError,
    as_attribute,
    as_cost,
    as_estimate,
    as_moves,
    as_number,
    as_odds,
    as_pair,
    as_picture,
    as_point,
    as_text_and_key,
    refuse_condition,
)
from wend_text import excerpt, fields_of, has_own_text, has_parts, literal, parts_of, text_of
from wend_trial import CHANGED, check_not_pairs, check_repeatable, nesting

# So many states are looked up again after moves has had them, to see that it has not changed them.
CHECKED = 1000


class Rules:
    """A file's rules, with the states that they have led to."""

    def __init__(self, file: File) -> None:
        self.file = file
        # States are numbered in the order that they are met. The list lags, and is filled from the dict.
        self.numbers: dict[Any, int] = {}
        self.states: list[Any] = []
        # The names that the file defines for wend, which of them gives the moves, and what that calls a state's items.
        self.defined: set[str] = set()
        self.moves_name = "moves"
        self.part_names: list[str] = []
        # The call in progress, for messages and for the watchdog. There is no function while the file loads.
        self.function = ""
        self.argument: Any = None

    def load(self, settings: dict[str, str], begin_at: str, *, only_states: bool) -> dict[str, Any]:
        """Run the file, and describe its puzzle."""
        file = self.file
        file.run(settings)
        self.defined = interface_of(file)
        notes, own = near_misses(file, self.defined), file.names
        if only_states:
            self.defined -= {"cost", "reversible"}
        if "weighted_moves" in self.defined:
            self.moves_name = "weighted_moves"
        self.part_names = file.unpacked(self.moves_name)
        start = self.read_start(begin_at) if begin_at else own["start"]
        given = {name: own[name] for name in self.defined}
        first = self.number_global("start", start)
        goal = self.read_goal(start) if "goal" in given and not callable(given["goal"]) else None
        functions = [name for name, value in given.items() if (goal is None if name == "goal" else callable(value))]
        description = {
            "start": first,
            "goal": goal,
            "functions": {name: file.place_of(name) for name in functions},
            "attributes": [
                name for name in file.functions_of_one() if name not in ("moves", "weighted_moves", "picture", "position")
            ],
            "title": given.get("title"),
            "summary": inspect.cleandoc(own["__doc__"] or "").split("\n\n")[0],
            "reversible": given.get("reversible"),
            "players": [text_of(player) for player in given.get("players", ("max", "min"))],
            "even": float(given.get("even", 0.5)),
            "hasParts": not self.defined & {"label", "picture"} and has_parts(start),
            "notes": notes,
            "parameters": file.parameters,
            "neighbours": file.neighbours(),
        }
        self.function, self.argument, moves = self.moves_name, start, own[self.moves_name]
        check_repeatable(lambda state: self.successors(moves(state)), start)
        if self.moves_name == "moves":
            check_not_pairs(moves, start)
        return description

    def number(self, state: Any) -> int:
        return self.numbers.setdefault(state, len(self.numbers))

    def number_global(self, name: str, state: Any) -> int:
        try:
            return self.number(state)
        except TypeError as error:
            raise MisuseError(f"{name}: {advice_on_hashing(error) or error}") from None

    def read_start(self, text: str) -> Any:
        try:
            return read_state(text, self.file.names["start"], self.file.names, is_labelled=False)
        except (ValueError, TypeError):
            raise MisuseError(self.misread(text), "from") from None

    def misread(self, text: str) -> str:
        return f"a state must be a Python literal like {excerpt(self.file.names['start'])}, not {excerpt(text)}"

    def parse(self, text: str) -> int | None:
        """Return the number of a state that a user names, or None if the text may be a label."""
        self.function, start = "", self.file.names["start"]
        is_labelled = "label" in self.defined or has_own_text(start) or fields_of(start) is not None
        try:
            state = read_state(text, start, self.file.names, is_labelled=is_labelled)
            # Any text would pass for a string, so without quotes it is a label, which must be met.
            return None if state is text else self.number(state)
        except (ValueError, TypeError):
            if is_labelled or not isinstance(start, (int, float, tuple, frozenset)):
                return None
            raise MisuseError(self.misread(text)) from None

    def read_goal(self, start: Any) -> int | None:
        """Number a goal that is a state. One that might be a collection of states becomes a test, which fails if it is."""
        goal = self.file.names["goal"]
        if isinstance(goal, (list, set)):
            raise MisuseError(f"goal must be one state, which a {type(goal).__name__} cannot be: {advice_on_goals(goal)}")
        if not isinstance(goal, (tuple, frozenset)) or (type(goal) is type(start) and nesting(goal) <= nesting(start)):
            return self.number_global("goal", goal)
        return None

    def is_lone_goal(self, state: Any) -> bool:
        goal = self.file.names["goal"]
        if state in goal:
            raise MisuseError(f"goal must be one state, and holds the state {excerpt(state)}: {advice_on_goals(goal)}")
        return bool(state == goal)

    def successors(self, result: Any) -> list[Any]:
        moves = as_moves(result)
        return [as_pair(move)[0] for move in moves] if self.moves_name == "weighted_moves" else list(moves)

    def known(self, numbers: list[int]) -> Iterator[Any]:
        """Yield states for as long as they exist. wend asks ahead, even for those that these calls are yet to find."""
        states = self.states
        for number in numbers:
            if number >= len(states):
                states.extend(list(islice(reversed(self.numbers), len(self.numbers) - len(states)))[::-1])
                if number >= len(states):
                    return
            yield states[number]

    def expand(self, numbers: list[int]) -> tuple[dict[str, int], bytes]:
        """Return the moves from some states in the form that driver.go reads. A census spends its time in this loop."""
        moves, is_weighted = self.file.names[self.moves_name], self.moves_name == "weighted_moves"
        # Mapped over these two, states are numbered with one hash each and no call into Python.
        number_or, next_number = self.numbers.setdefault, iter(self.numbers.__len__, None)
        cost = self.file.names["cost"] if "cost" in self.defined else None
        ends: list[int] = []
        targets: list[int] = []
        costs: list[float] = []
        self.function = self.moves_name
        try:
            for number, state in zip(numbers, self.known(numbers)):
                self.argument = state
                result = moves(state)
                kind = type(result)
                if kind is dict:
                    result, is_named = result.values(), True
                elif kind is list or kind is GeneratorType:
                    is_named = False
                else:
                    result, is_named = as_moves(result), isinstance(result, Mapping)
                if is_weighted:
                    for after, price in map(as_pair, result):
                        targets.append(self.number(after))
                        costs.append(price)
                elif cost:
                    for after in list(result):
                        targets.append(self.number(after))
                        self.function, self.argument = "cost", Arguments((state, after))
                        costs.append(as_cost(cost(state, after)))
                        self.function, self.argument = "moves", state
                else:
                    targets.extend(map(number_or, result, next_number))
                if number < CHECKED and self.numbers.get(state) != number:
                    raise MisuseError(CHANGED)
                ends.append(2 * len(targets) + is_named)
        except BaseException:
            if not ends:  # any other state was only asked ahead, and fails if it is ever needed
                raise
        sizes = {"states": len(ends), "moves": len(targets), "costs": len(costs)}
        return sizes, array("I", ends + targets).tobytes() + array("d", costs).tobytes()

    def answer(self, question: str, numbers: list[int]) -> list[Any]:
        """Put one question to some states."""
        self.function, ask = self.question(question)
        answers: list[Any] = []
        try:
            for state in self.known(numbers):
                self.argument = state
                answers.append(ask(state))
        except BaseException:
            if not answers:
                raise
        return answers

    def question(self, question: str) -> tuple[str, Callable[[Any], Any]]:
        """Return the name of the function that a question calls, and the way to answer it."""
        own = self.file.names
        if question == "names":
            return self.moves_name, self.named_moves
        if question == "odds":
            return question if question in self.defined else self.moves_name, self.weights
        if question == "goal" and not callable(own["goal"]):
            return question, self.is_lone_goal
        if question == "literal":
            return "repr", literal
        if question == "parts":
            return "str", lambda state: parts_of(state, self.part_names)
        if question == "label" and question not in self.defined:
            return "str", text_of
        readers: dict[str, Callable[[Any], Any]] = {
            "attribute": as_attribute,
            "condition": bool,
            "goal": bool,
            "label": text_of,
            "turn": text_of,
            "estimate": as_estimate,
            "payoff": as_number,
            "guess": as_number,
            "position": as_point,
            "picture": as_picture,
            "canonical": self.as_canonical,
            "as_puzzle": as_text_and_key,
        }
        words = question.split()
        name, read = words[-1], readers[words[0]]
        if words[0] == "condition" and self.file.is_void(name):  # which would look like safety
            read = refuse_condition
        return name, lambda state: read(own[name](state))

    def named_moves(self, state: Any) -> dict[str, list[Any]]:
        """Call moves again, for the names that a search does without. wend checks that they lead to the same states."""
        result = self.file.names[self.moves_name](state)
        names = [text_of(name) for name in result] if isinstance(result, Mapping) else []
        return {"names": names, "to": [self.numbers.get(after, -1) for after in self.successors(result)]}

    def weights(self, state: Any) -> list[float]:
        """Return one for each move. In a puzzle, a result listed twice without a name is one move, and twice as likely."""
        own = self.file.names
        result = own[self.moves_name](state)
        if not isinstance(result, Mapping):
            result = list(as_moves(result))
        if "odds" in own and "odds" not in self.defined and not self.file.uses("odds"):
            raise MisuseError("odds must be a function of one state")
        listed = self.successors(result)
        weights = as_odds(own["odds"](state), result) if "odds" in self.defined else [1.0] * len(listed)
        if isinstance(result, Mapping) or "turn" in self.defined:
            return weights
        sums = dict.fromkeys(listed, 0.0)
        for after, weight in zip(listed, weights):
            sums[after] += weight
        return list(sums.values())

    def read_move(self, numbers: list[int], text: str) -> list[str] | None:
        state = next(self.known(numbers))
        self.function, self.argument = "read_move", Arguments((state, text))
        result = self.file.names["read_move"](state, text)
        if result is None:
            return None
        if not (isinstance(result, tuple) and len(result) == 2 and len(text_of(result[1])) < len(text)):
            raise MisuseError("the result must be None, or a pair of a move's name and the rest of the text")
        return [text_of(part) for part in result]

    def as_canonical(self, form: Any) -> int:
        if type(form) is not type(self.argument) and (nesting(form) or nesting(self.argument)):
            raise MisuseError(f"the result must be a state, not the key {excerpt(form)}")
        return self.number(form)

    def call(self) -> str:
        """Write the call in progress."""
        arguments = self.argument if isinstance(self.argument, Arguments) else [self.argument]
        return f"{self.function}({', '.join(map(excerpt, arguments))})"


class Arguments(tuple[Any, ...]):
    """The states of a call that takes several."""


def advice_on_goals(goals: Any) -> str:
    return f"for any of several, write def goal(s): return s in {excerpt(goals)}"


def advice_on_hashing(error: BaseException) -> str | None:
    _, is_about_hashing, rest = str(error).partition("unhashable type: '")
    if not isinstance(error, TypeError) or not is_about_hashing:
        return None
    kind = rest.partition("'")[0]
    cures = {
        "list": "write tuple(items) in its place",
        "set": "write frozenset(items) in its place",
        "dict": "write tuple(sorted(d.items())) in its place, or use a @dataclass(frozen=True)",
        "bytearray": "write bytes(items) in its place",
        "collections.deque": "write tuple(items) in its place",
        "numpy.ndarray": "write tuple(a.flat) in its place",
    }
    cure = cures.get(kind, "make it a @dataclass(frozen=True), or define __hash__")
    return f"a state must be hashable, and a {kind} is not: {cure}"
