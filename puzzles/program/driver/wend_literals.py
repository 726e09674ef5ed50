"""Read the states and settings that a user types. The text is never run: only the classes of states may be called."""

from __future__ import annotations

import ast
import dataclasses
from collections.abc import Mapping
from enum import Enum
from typing import Any

from wend_text import COLLECTIONS, fields_of


def read_state(text: str, start: Any, names: Mapping[str, Any], *, is_labelled: bool) -> Any:
    """Return the state that a text stands for, or raise ValueError. Where it could be a label, it must be just like the start."""
    try:
        value = evaluate(ast.parse(text.strip(), mode="eval").body, {**names, type(start).__name__: type(start)}, type(start))
    except Exception as error:
        if isinstance(start, str) and not is_labelled:
            return text
        raise ValueError from error
    fields = fields_of(start)
    if fields and type(value) is tuple and len(value) == len(fields) and not is_labelled:
        value = type(start)(*value)
    is_alike = type(value) is type(start)
    is_compound = isinstance(start, COLLECTIONS) or fields is not None
    if isinstance(start, str):
        if is_alike or not is_labelled:
            return value if is_alike else text
    elif is_labelled:
        if is_alike and (is_compound or isinstance(start, Enum)) and (not isinstance(start, tuple) or len(value) == len(start)):
            return value
    elif is_alike or not is_compound or value is None or isinstance(value, str):
        return value
    raise ValueError


def evaluate(node: ast.expr, names: Mapping[str, Any], state_type: type) -> Any:
    """Work out a literal, with lists as tuples and sets frozen, so that it can be a state."""

    def of(child: ast.expr) -> Any:
        return evaluate(child, names, state_type)

    if isinstance(node, (ast.Tuple, ast.List)):
        return tuple(map(of, node.elts))
    if isinstance(node, ast.Set):
        return frozenset(map(of, node.elts))
    if isinstance(node, ast.Dict) and not node.keys:
        return frozenset()
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and issubclass(names[node.value.id], Enum):
        return names[node.value.id][node.attr]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        kind = frozenset if node.func.id in ("set", "frozenset") else names[node.func.id]
        if kind is state_type or issubclass(kind, (tuple, frozenset)) or dataclasses.is_dataclass(kind):
            return kind(*map(of, node.args), **{str(k.arg): of(k.value) for k in node.keywords})
    return ast.literal_eval(node)


def read_setting(text: str, usual: Any) -> Any:
    """Return a value of the same type as usual, or raise ValueError."""
    if isinstance(usual, str):
        return text
    if isinstance(usual, bool):
        if text.lower() not in ("true", "t", "1", "false", "f", "0"):
            raise ValueError
        return text.lower() in ("true", "t", "1")
    if isinstance(usual, (int, float)):
        return type(usual)(text)
    try:
        value = ast.literal_eval(text.strip())
        if type(usual) in (tuple, list, set, frozenset):  # 3, "3,4" and "[3, 4]" may all stand for one
            return type(usual)(value if isinstance(value, (tuple, list, set)) else [value])
    except Exception as error:
        raise ValueError from error
    if usual is not None and type(value) is not type(usual):
        raise ValueError
    return value
