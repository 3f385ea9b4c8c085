"""The written form of a `WithFields` class: its fields, as they would stand in its body."""

from __future__ import annotations

import ast
import inspect
import math
from collections.abc import Collection
from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from typing_extensions import is_typeddict

from .declarations import Declarer, unqualified
from .document import Form, Placing
from .errors import SyncError

EXPLICIT_ALIAS = 2  # pydantic's `alias_priority` for an alias that no generator made, so that checkers see it


def class_form(statement: ast.ClassDef, cls: Any, own_names: Collection[str], declarer: Declarer) -> Form:
    """The fields go inside the class where they can, so that its methods are the ones that get checked."""
    hints = cls.__with_fields__.__annotations__
    if is_typeddict(cls):  # it can have only TypedDicts as bases, and its keys need not be names
        base = declarer.helper_name(f"{statement.name}Fields")
        inherited = {key: hint for key, hint in hints.items() if key not in own_names}
        declarer.add_helper(declarer.typed_dict(base, inherited, cls, {}))
        return Form(statement.lineno, Placing.IN_A_COPY, "", declarer.take_preamble(), base)
    declarer.names.hidden = {*declarer.names.hidden, *own_names, *hints}
    # A field that the body declares again keeps the record's place among the positional arguments.
    moved = {} if hasattr(cls, "model_fields") else _declarations_of(hints, statement)
    keys = [key for key in hints if key in moved or key not in own_names]
    code = "".join(f"{_field(cls, key, moved.get(key), declarer)}\n" for key in keys)
    placing = Placing.IN_A_COPY if moved or _needs_a_copy(statement, cls) else Placing.INSIDE
    return Form(statement.lineno, placing, code, declarer.take_preamble(), moved=tuple(moved))


def _declarations_of(keys: Collection[str], statement: ast.ClassDef) -> dict[str, ast.stmt]:
    declarations: dict[str, ast.stmt] = {}
    for each in statement.body:
        match each:
            case ast.AnnAssign(ast.Name(key)) | ast.Assign([ast.Name(key)]) if key in keys:
                declarations[key] = each
    return declarations


def _needs_a_copy(statement: ast.ClassDef, cls: Any) -> bool:
    is_one_line = statement.body[0].lineno == (statement.keywords or statement.bases)[-1].end_lineno
    is_attrs = hasattr(cls, "__attrs_attrs__")  # mypy does not look for its fields inside an `if`
    # Checkers refuse a class that is derived from `WithFields` twice, with different arguments.
    children = [each for each in cls.__subclasses__() if each.__module__ == cls.__module__]
    has_it_twice = _bases_with_fields(cls) > 0 or any(_bases_with_fields(each) > 1 for each in children)
    return is_one_line or is_attrs or has_it_twice


def _bases_with_fields(cls: type) -> int:
    """How many of the user's own classes among its bases have `WithFields`."""
    return sum(hasattr(base, "__with_fields__") and base.__module__ != "typelist" for base in cls.__bases__)


def _field(cls: Any, key: str, own: ast.stmt | None, declarer: Declarer) -> str:
    """One line of the class body. `own` is the body's statement for the same name, if it has one."""
    if isinstance(own, ast.AnnAssign):
        return ast.unparse(own)
    if not declarer.can_declare(key):
        raise SyncError(f"field {key!r}: a class body cannot declare it")
    hint = unqualified(cls.__with_fields__.__annotations__[key])[0]
    text = declarer.field(key, hint, cls.__name__)
    if key in cls.__with_fields__.__optional_keys__ and NoneType not in _members(hint):
        text += " | None"
    value = ast.unparse(own.value) if isinstance(own, ast.Assign) else _value(cls, key, hint, declarer)
    return f"{key}: {declarer.annotation(text)}" + (f" = {value}" if value else "")


def _value(cls: Any, key: str, hint: Any, declarer: Declarer) -> str | None:
    """What tells a checker the field's default, and the name of its argument."""
    described = getattr(cls, "model_fields", {}).get(key)  # by pydantic
    value = None
    if key in cls.__with_fields__.__optional_keys__:
        value = "None"
    elif key in cls.__defaulted_fields__:
        default = getattr(described or inspect.signature(cls).parameters.get(key), "default", ...)
        value = _default(default, hint, declarer)
    if described and described.alias and described.alias_priority == EXPLICIT_ALIAS:
        arguments = [*([f"default={value}"] if value else []), f"alias={declarer.constant(described.alias)}"]
        return f"{declarer.names.at('pydantic', 'Field')}({', '.join(arguments)})"
    return value


def _default(value: object, hint: Any, declarer: Declarer) -> str:
    """The value, if it is a constant that plainly fits. A checker needs only to know that there is one."""
    members = _members(hint)
    literals = [each for member in members if get_origin(member) is Literal for each in get_args(member)]
    if type(value) in members or any(type(each) is type(value) and each == value for each in literals):
        if type(value) is float and math.isfinite(value):
            return repr(value)
        with suppress(SyncError):
            return declarer.constant(value)
    return f"{declarer.names.form('cast')}({declarer.names.form('Any')}, ...)"


def _members(hint: Any) -> list[Any]:
    """The members of a union. Any other type is its own only member."""
    if get_origin(hint) is Annotated:
        return _members(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        return [member for each in get_args(hint) for member in _members(each)]
    return [NoneType if hint is None else hint]
