"""Read the properties that a file lists for verify, as in never = [split]."""

from __future__ import annotations

import difflib
from typing import Any

from wend_file import File
from wend_results import MisuseError
from wend_text import excerpt

LISTS = ("always", "never", "possible", "eventually", "fair")


def specification_of(file: File) -> dict[str, list[str]]:
    """Return each list as a user would type its items. A name that the file has its own use for is passed over."""
    lists = {}
    for name, value in file.names.items():
        if name in LISTS and getattr(value, "__name__", None) != name:
            is_list = isinstance(value, list) or (isinstance(value, tuple) and name != "eventually")  # where a tuple is a pair
            try:
                lists[name] = [condition_of(file, name, item) for item in (value if is_list else [value])]
            except MisuseError:
                if not file.uses(name):
                    raise
        elif isinstance(value, list) and value and callable(value[0]) and not file.uses(name):
            for meant in difflib.get_close_matches(name, LISTS, 1, 0.75):  # it would go unchecked
                raise MisuseError(f"{name} means nothing to wend: did you mean {meant}?")
    return lists


def condition_of(file: File, kind: str, item: Any) -> str:
    if isinstance(item, str):
        return item
    if kind == "fair":
        raise MisuseError('fair must be a pattern for the names of moves, such as "^t(.)", or a list of them')
    if kind == "eventually" and isinstance(item, tuple) and len(item) == 2:
        return " -> ".join(condition_of(file, "each side of eventually", side) for side in item)
    for name in file.functions_of_one():
        if file.names[name] is item:
            return name
    raise MisuseError(f"{kind} must list public functions of one state, or conditions as strings, not {excerpt(item)}")
