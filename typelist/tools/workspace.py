"""The names that typed text can see, and turning that text into terms."""

import ast
import builtins
import importlib
import sys
import typing
from pathlib import Path
from types import ModuleType
from typing import Any

import typelist

from .. import variables
from ..core.terms import Value
from .describing.call_patterns import declared_names
from .describing.pictures import register_picture
from .mistakes import Mistake, describe
from .tracing.profiling import profile
from .tracing.recording import trace
from .watching import read_expression

FROM_TYPING = ("Annotated", "Any", "Callable", "Literal", "Never", "Optional", "TypeVarTuple", "Union")
#: These are imported from `typing_extensions`, and only when they are used.
FOR_RECORDS = ("NotRequired", "ReadOnly", "Required", "TypedDict")


def starting_names() -> dict[str, Any]:
    """The library, its common type variables, some tools, and the common names of `typing`."""
    names = _public_names(variables) | _public_names(typelist) | {"__name__": "__main__"}
    names |= {tool.__name__: tool for tool in (profile, register_picture, trace)}
    return names | {name: getattr(typing, name) for name in FROM_TYPING}


def imported_names(module: str) -> dict[str, Any]:
    """As `from module import *`. `module` may also be the path of a Python file."""
    try:
        return _public_names(_load(module))
    except Exception as error:
        raise Mistake(f"cannot import {module}: {describe(error, '', ())}") from None


def python_value(expression: ast.expr, names: dict[str, Any]) -> object:
    """An unknown name may be one that a trace prints: a private template, or a part of a `TypedDict`."""
    used = {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
    if unknown := [name for name in used if name not in names and not hasattr(builtins, name)]:
        declared = {name: cls for name, cls in declared_names().items() if cls.__module__ != "__main__"}
        names = names | {name: declared[name] for name in unknown if name in declared}
        for name in set(unknown).intersection(FOR_RECORDS):
            names[name] = getattr(importlib.import_module("typing_extensions"), name)
    return eval(compile(ast.Expression(expression), "<prompt>", "eval", dont_inherit=True), names)


def parsed(text: str, names: dict[str, Any]) -> ast.expr:
    if not text.strip():
        raise Mistake("expected an expression, such as reverse[[1, 2, 3]]")
    try:
        return ast.parse(text.strip(), mode="eval").body
    except Exception as error:
        raise Mistake(describe(error, text, names)) from None


def term_in(text: str, names: dict[str, Any]) -> Value:
    """The expression in `text`, not yet evaluated."""
    try:
        return read_expression(python_value(parsed(text, names), names), names)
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
