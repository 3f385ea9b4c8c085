"""The names that typed text can see, and turning that text into terms."""

from __future__ import annotations

import ast
import importlib
import string
import sys
import typing
from pathlib import Path
from types import ModuleType
from typing import Any

import typelist

from ..core.declare.expressions import Expression
from ..core.terms import Value
from .mistakes import Mistake, describe
from .pictures import register_picture
from .profiling import profile
from .tracing import trace
from .watching import read_expression

VARIABLES = (*string.ascii_uppercase, "Head", "Tail")
FROM_TYPING = ("Annotated", "Any", "Callable", "Literal", "Never", "Optional", "TypeVarTuple", "Union")


class Workspace:
    """Starts with the library, the common names of `typing`, and some type variables."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {name: typelist.TypeVar(name) for name in VARIABLES}
        self.names.update(_public_names(typelist), __name__="__main__")
        self.names.update({tool.__name__: tool for tool in (profile, register_picture, trace)})
        self.names.update({name: getattr(typing, name) for name in FROM_TYPING})
        self.names["Ts"] = typing.TypeVarTuple("Ts")

    def import_all(self, module: str) -> None:
        """As `from module import *`. `module` may also be the path of a Python file."""
        try:
            self.names.update(_public_names(_load(module)))
        except Exception as error:
            raise Mistake(f"cannot import {module}: {describe(error, '', ())}") from None


def python_value(expression: ast.expr, names: dict[str, Any]) -> object:
    return eval(compile(ast.Expression(expression), "<prompt>", "eval", dont_inherit=True), names)


def term_in(text: str, names: dict[str, Any]) -> Value:
    """The expression in `text`, not yet evaluated."""
    if not text.strip():
        raise Mistake("expected an expression, such as reverse[[1, 2, 3]]")
    try:
        return read_expression(python_value(ast.parse(text.strip(), mode="eval").body, names), names)
    except Exception as error:
        raise Mistake(describe(error, text, names)) from None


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


def is_type(thing: object) -> bool:
    return isinstance(thing, Expression | type)
