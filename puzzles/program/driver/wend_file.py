"""Run a user's file as a module, and find out what it defines."""

from __future__ import annotations

import ast
import builtins
import inspect
import os
import sys
import types
from collections.abc import Iterable
from typing import Any

from wend_literals import read_setting
from wend_results import MisuseError, disc, line, rect, text
from wend_text import excerpt


class File:
    """A user's file. Its path is as it was typed, and so is fit for messages."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.full_path = os.path.abspath(path)
        self.folder = os.path.dirname(os.path.realpath(path))
        self.names: dict[str, Any] = {}
        self.tree = ast.Module([], [])
        self.parameters: list[str] = []

    def run(self, settings: dict[str, str]) -> None:
        """Run it as import would, so that its __main__ block is passed over."""
        with open(self.full_path, "rb") as source:
            self.tree = ast.parse(source.read(), self.full_path)
        name = os.path.splitext(os.path.basename(self.path))[0]
        while name in sys.modules:
            name += "_"
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__, self.names = self.full_path, vars(module)
        sys.path.insert(0, self.folder)
        sys.argv, sys.dont_write_bytecode = [self.path], True
        is_loaded = False

        def param(name: str, default: Any) -> Any:
            if is_loaded:
                raise MisuseError(f"param({name!r}) must be called when the file loads, not during the search")
            self.parameters.append(str(name))
            try:
                return read_setting(settings[name], default) if name in settings else default
            except ValueError:
                kind, given = type(default).__name__, excerpt(settings[name])
                raise MisuseError(f"the setting {name} must be of type {kind}, like {excerpt(default)}, not {given}") from None

        vars(builtins).update(param=param, rect=rect, disc=disc, line=line, text=text)
        exec(compile(self.tree, self.full_path, "exec", dont_inherit=True), self.names)
        is_loaded = True

    def owns(self, path: str) -> bool:
        """Report whether a source file is this one or a neighbour, as opposed to a library's."""
        is_installed = "site-packages" in path or path.startswith(os.path.dirname(os.__file__) + os.sep)
        return path == self.full_path or (path.startswith(os.path.join(self.folder, "")) and not is_installed)

    def neighbours(self) -> list[str]:
        paths = (vars(m).get("__file__") for m in list(sys.modules.values()) if type(m) is types.ModuleType)
        return sorted({path for path in paths if path and path != self.full_path and self.owns(path)})

    def place(self, lines: Iterable[tuple[str, int | None]]) -> str | None:
        """Write the first of some source files and lines that is the user's own."""
        for path, number in lines:
            if path == self.full_path and number:
                return f"{self.path}:{number}"
            if self.owns(path) and number:
                return f"{os.path.join(os.path.dirname(self.path), os.path.relpath(path, self.folder))}:{number}"
        return None

    def place_of(self, name: str) -> str:
        """Write where a function is defined, or else just the file's path."""
        code = getattr(self.function(name), "__code__", None)
        return self.place([(code.co_filename, code.co_firstlineno)] if code else []) or self.path

    def function(self, name: str) -> Any:
        """Return what a name stands for, without any decorators such as functools.cache."""
        value: Any = self.names.get(name)
        return inspect.unwrap(value) if inspect.isroutine(value) or hasattr(type(value), "cache_info") else value

    def accepts(self, name: str, arguments: int) -> bool:
        """Report whether a name can be called with so many arguments."""
        if not callable(self.names.get(name)):
            return False
        try:
            inspect.signature(self.names[name]).bind(*range(arguments))
        except TypeError:
            return False
        except ValueError:  # some built-in functions do not say
            pass
        return True

    def functions_of_one(self) -> list[str]:
        """List the public functions that can take one state, leaving out those that come from libraries."""
        return [name for name in self.names if name[0] != "_" and self.place_of(name) != self.path and self.accepts(name, 1)]

    def uses(self, name: str) -> bool:
        """Report whether the file reads a name anywhere, and so may have its own meaning for it."""
        return any(isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Load) for n in ast.walk(self.tree))

    def is_void(self, function: str) -> bool:
        """Report whether the file defines a function, undecorated, that never returns a value."""
        for definition in reversed(self.tree.body):
            if isinstance(definition, ast.FunctionDef) and definition.name == function:
                returns = any(isinstance(n, ast.Return) and n.value for n in ast.walk(definition))
                return not returns and not definition.decorator_list
        return False

    def unpacked(self, function: str) -> list[str]:
        """Return the variables that a function unpacks its argument into, as in "boat, banks = state"."""
        for definition in self.tree.body:
            if isinstance(definition, ast.FunctionDef) and definition.name == function and definition.args.args:
                state = definition.args.args[0].arg
                for step in definition.body:
                    if isinstance(step, ast.Assign) and isinstance(step.value, ast.Name) and step.value.id == state:
                        items = getattr(step.targets[0], "elts", [])
                        if items and not any(isinstance(item, ast.Starred) for item in items):
                            return [item.id if isinstance(item, ast.Name) and item.id != "_" else "" for item in items]
        return []
