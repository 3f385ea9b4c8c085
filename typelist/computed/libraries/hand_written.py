"""Telling the methods that the user wrote from those of a library, and reading what a `__repr__` shows."""

import ast
import inspect
import textwrap
from collections.abc import Iterable
from types import BuiltinFunctionType, WrapperDescriptorType
from typing import Any

from ..hints.field_hints import own_annotations

#: The methods that decide how a record is printed. The last one is pydantic's.
PRINTING = ("__repr__", "__str__", "__repr_args__")
#: What these define is not the user's own code.
_PACKAGES = {"attr", "msgspec", "pydantic", "pydantic_settings", "sqlalchemy", "sqlmodel", "typelist"}
_PACKAGES |= {"builtins", "collections", "typing", "typing_extensions"}


def defines(classes: Iterable[type], name: str) -> bool:
    """Whether the user's own code gives one of these classes this attribute."""
    return any(
        is_hand_written(vars(cls).get(name))
        or (name.startswith("__") and name in own_annotations(cls))  # as `__pydantic_extra__` is
        for cls in classes
        if not is_a_library(cls.__module__)
    )


def is_hand_written(member: Any) -> bool:
    """False for a method that a library defines, or generates for the class."""
    function = inspect.unwrap(getattr(member, "__func__", member))
    function = inspect.unwrap(getattr(function, "_sa_original_init", function))  # SQLAlchemy wraps `__init__`
    if not inspect.isfunction(function):
        return function is not None and not isinstance(function, BuiltinFunctionType | WrapperDescriptorType)
    code, module = function.__code__, function.__globals__.get("__name__", "")
    # Generated code is compiled from a string, and outside any class.
    is_in_a_class = "." in code.co_qualname.removeprefix("__create_fn__.<locals>.")
    is_generated = code.co_filename.startswith("<") and code.co_name.startswith("__") and not is_in_a_class
    return not (is_generated or is_a_library(module) or module.startswith("namedtuple_"))


def is_a_library(module: str) -> bool:
    return module.partition(".")[0] in _PACKAGES


def setter_of(cls: type, field: str) -> tuple[str, ...]:
    """The property or other descriptor that gets each value of the field, as a guard. It may have none."""
    member = inspect.getattr_static(cls, field, None)
    is_setter = inspect.isdatadescriptor(member) and not inspect.ismemberdescriptor(member)
    return (f"the descriptor {type(member).__name__}",) if is_setter else ()


def shown_by(method: Any) -> set[str]:
    """The fields that a `__repr__` surely shows in full. It may mask any other, as it would a secret.

    That can be told if it only returns an f-string, such as `f"<User {self.name!r}>"`.
    """
    try:
        statement = ast.parse(textwrap.dedent(inspect.getsource(method))).body[0]
    except (OSError, TypeError, SyntaxError):  # it has no source of its own
        return set()
    match statement:
        case ast.FunctionDef(body=[*before, ast.Return(ast.JoinedStr(parts))], decorator_list=[]):
            if all(isinstance(line, ast.Expr) for line in before):  # a docstring
                return {name for part in parts if (name := _attribute_in(part))}
    return set()


def _attribute_in(part: ast.expr) -> str | None:
    match part:
        case ast.FormattedValue(ast.Attribute(ast.Name("self"), name), format_spec=None):
            return name
    return None
