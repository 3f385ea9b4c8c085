"""The names that typed text can see, and turning that text into terms and back."""

from __future__ import annotations

import ast
import importlib
import string
import sys
import typing
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import typelist

from ..core.declare.expressions import Expression
from ..core.display import TermWriter, source
from ..core.terms import CONSTANT, Value, empty_list, is_term, items_of
from .definitions import FILE_NAME
from .mistakes import Mistake, describe
from .profiling import profile
from .tracing import trace
from .watching import read_expression

VARIABLES = (*string.ascii_uppercase, "Head", "Tail")
FROM_TYPING = ("Annotated", "Any", "Callable", "Literal", "Never", "Optional", "TypeVarTuple", "Union")


class Workspace:
    """Starts with the library, the common names of `typing`, and some type variables."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {name: typelist.TypeVar(name) for name in VARIABLES}
        self.names.update(_public_names(typelist), __name__="__main__", trace=trace, profile=profile)
        self.names.update({name: getattr(typing, name) for name in FROM_TYPING})
        self.names["Ts"] = typing.TypeVarTuple("Ts")

    def bring_in(self, module: str) -> None:
        """As `from module import *`. The path of a Python file will do too."""
        try:
            self.names.update(_public_names(_load(module)))
        except Exception as error:
            raise Mistake(f"cannot import {module}: {describe(error, '', ())}") from None

    def python_value(self, expression: ast.expr) -> object:
        return eval(compile(ast.Expression(expression), FILE_NAME, "eval", dont_inherit=True), self.names)

    def term(self, text: str) -> Value:
        """The expression in `text`, not yet evaluated."""
        if not text.strip():
            raise Mistake("expected an expression, such as reverse[[1, 2, 3]]")
        try:
            return read_expression(self.python_value(ast.parse(text.strip(), mode="eval").body), self.names)
        except Exception as error:
            raise Mistake(describe(error, text, self.names)) from None


def _load(module: str) -> ModuleType:
    if not module.endswith(".py"):
        return importlib.import_module(module)
    path = Path(module).resolve(strict=True)
    sys.path.insert(0, str(path.parent))  # as for a script, so that it finds its neighbours
    loaded = importlib.import_module(path.stem)
    if Path(loaded.__file__ or "").resolve() != path:
        raise Mistake(f"another module is called {path.stem}; rename the file")
    return loaded


def _public_names(module: ModuleType) -> dict[str, Any]:
    names = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
    return {name: getattr(module, name) for name in names}


class _Typed(TermWriter):
    """The shortest spelling that the prompt reads back."""

    def constant(self, value: object) -> str:
        text = super().constant(value)
        return text if isinstance(value, str) else text.removeprefix("Literal[").removesuffix("]")

    def python_type(self, parts: Sequence[Value]) -> Sequence[Value]:
        """`list[Literal[1]]` stays as Python spells it."""
        return [source(part) if type(part) is int or is_term(part, CONSTANT) else part for part in parts]

    def list(self, cells: Value) -> Sequence[Value]:
        return ["[]"] if cells is empty_list else self.subscript("", items_of(cells))


def spelling(value: Value) -> Iterator[str]:
    """A whole value, in pieces: its parts are shared, so it can be far longer than memory."""
    return _Typed().pieces(value)


def is_type(thing: object) -> bool:
    return isinstance(thing, Expression | type)
