"""Write states for people, the same way in every run."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from enum import Enum
from typing import Any

SEQUENCES = (tuple, list)
COLLECTIONS = (*SEQUENCES, AbstractSet, Mapping)


def has_own(value: Any, method: str) -> bool:
    """Report whether someone wrote __str__ or __repr__ for a value, as opposed to its being built in or generated."""
    function = getattr(type(value), method)
    is_generated = dataclasses.is_dataclass(value) and hasattr(function, "__wrapped__")
    return getattr(function, "__module__", None) not in (None, "collections", "enum") and not is_generated


def has_own_text(value: Any) -> bool:
    return has_own(value, "__str__") or has_own(value, "__repr__")


def fields_of(value: Any) -> dict[str, Any] | None:
    """Return the fields of a dataclass, a named tuple or an object whose repr would be only an address."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {f.name: getattr(value, f.name) for f in dataclasses.fields(value) if f.compare}
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value))
    if getattr(type(value).__repr__, "__objclass__", None) is object:
        names = getattr(value, "__dict__", getattr(value, "__slots__", []))
        return {name: getattr(value, name, None) for name in names}
    return None


def in_order(items: Collection[Any]) -> list[Any]:
    """Sort a set, whose own order may depend on addresses."""
    try:
        ordered = sorted(items)
        if all(a < b for a, b in zip(ordered, ordered[1:])):  # which need not hold, since sets are ordered by inclusion
            return ordered
    except TypeError:
        pass
    return sorted(items, key=literal)


def literal(value: Any, within: tuple[int, ...] = ()) -> str:
    """Write a value as repr does, but with sets in order and without addresses."""
    if value is None or type(value) in (int, str):
        return repr(value)
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if id(value) in within:
        return "..."
    if has_own(value, "__repr__"):
        return repr(value)
    within = (*within, id(value))

    def listed(items: Iterable[Any]) -> str:
        return ", ".join(literal(item, within) for item in items)

    if (fields := fields_of(value)) is not None:
        is_nested = len(within) > 1  # where the names would be repeated for every item
        return f"{type(value).__name__}({listed(fields.values()) if is_nested else assignments(fields, within)})"
    if isinstance(value, tuple):
        return f"({listed(value)}{',' if len(value) == 1 else ''})"
    if isinstance(value, list):
        return f"[{listed(value)}]"
    if isinstance(value, AbstractSet):
        return "{" + listed(in_order(value)) + "}"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{literal(k, within)}: {literal(v, within)}" for k, v in value.items()) + "}"
    return re.sub(r" at 0x[0-9a-fA-F]+>", ">", repr(value))


def assignments(fields: dict[str, Any], within: tuple[int, ...]) -> str:
    return ", ".join(f"{name}={literal(value, within)}" for name, value in fields.items())


def text_of(value: Any) -> str:
    """Write a value as str does, or by its fields if it has no str of its own."""
    if has_own_text(value):
        return str(value)
    if isinstance(value, Enum):
        return str(value.name)
    if fields := fields_of(value):
        return assignments(fields, (id(value),))
    return literal(value) if isinstance(value, COLLECTIONS) or fields is not None else str(value)


def excerpt(value: Any) -> str:
    """Write the beginning of a value for a message, even if its own methods fail."""
    most = 100
    try:
        text = " ".join(literal(value).splitlines())
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= most else text[:most] + "…"


def has_parts(start: Any) -> bool:
    """Report whether states like the start read better as a table than as text."""
    longest_text = 20
    if has_own_text(start) or isinstance(start, Enum):
        return False
    if fields_of(start) or isinstance(start, (AbstractSet, Mapping)):
        return True
    return isinstance(start, tuple) and (not is_flat(start) or is_board(start) or len(literal(start)) > longest_text)


def parts_of(state: Any, names: Sequence[str]) -> list[dict[str, Any]]:
    """Take a state apart, as the rows of a table. The names are for the items of a tuple."""
    if fields := fields_of(state):
        return [part(name, value) for name, value in fields.items()]
    if isinstance(state, Mapping):
        return [part(cell(key), value) for key, value in state.items()]
    if isinstance(state, tuple) and len(names) == len(state):
        return [part(name, value) for name, value in zip(names, state)]
    if isinstance(state, tuple) and (not is_flat(state) or is_board(state)):
        return [part("", tuple(item) if is_board(state) else item) for item in state]
    return [part("", state)] if isinstance(state, COLLECTIONS) else []


def is_flat(items: Iterable[Any]) -> bool:
    return not any(isinstance(item, COLLECTIONS) or fields_of(item) for item in items)


def is_board(rows: Sequence[Any]) -> bool:
    """Report whether a tuple is of strings that are equally long, as the rows of a board are."""
    shortest_row = 3
    return len(rows) > 1 and all(isinstance(row, str) and len(row) == len(rows[0]) >= shortest_row for row in rows)


def part(name: str, value: Any) -> dict[str, Any]:
    if has_own_text(value) or fields_of(value) or not isinstance(value, COLLECTIONS):
        return {"name": name, "cells": [cell(value)]}
    if isinstance(value, Mapping):
        return {"name": name, "cells": [f"{cell(k)}:{cell(v)}" for k, v in value.items()], "isSet": True}
    is_set = isinstance(value, AbstractSet)
    return {"name": name, "cells": [cell(item) for item in (in_order(value) if is_set else value)], "isSet": is_set}


def cell(value: Any) -> str:
    """Write a value for one cell, with quotes and brackets only where it could otherwise be taken for another."""
    if isinstance(value, str) and not isinstance(value, Enum):
        is_plain = value.isprintable() and not re.search(r"^(|-?[\d.]*\d|None|True|False)$|^ | $|[,:(){}]", value)
        return value if is_plain else repr(value)
    if isinstance(value, Enum) or has_own_text(value):
        return " ".join(text_of(value).split())
    items = list(fields.values()) if (fields := fields_of(value)) else value
    if isinstance(items, SEQUENCES) and len(items) > 1 and is_flat(items):
        return ",".join(map(cell, items))
    if isinstance(value, AbstractSet):
        return "{" + " ".join(map(cell, in_order(value))) + "}"
    return literal(value)
