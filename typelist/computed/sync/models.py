"""The written form of a `WithFields` class: its fields, as they would stand in its body."""

from __future__ import annotations

import ast
import inspect
import math
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from typing_extensions import is_typeddict

from ...core.hints.shapes import ANNOTATED, content_of, is_constant, members_of, unqualified
from ...core.terms import Value, is_term
from ..classes.generics import parameters_of
from ..hints.record_terms import Field
from .document import Form
from .sync_error import SyncError
from .written_classes import Declarer, checked_record, written_type

EXPLICIT_ALIAS = 2  # pydantic's `alias_priority` for an alias that no generator made, so that checkers see it


def class_form(statement: ast.ClassDef, cls: Any, own_names: Collection[str], declarer: Declarer) -> Form:
    """The fields go inside the class where they can, so that its methods are the ones that get checked."""
    fields = {field.name: field for field in checked_record(cls.__with_fields__.__term__).fields}
    if is_typeddict(cls):  # it can have only TypedDicts as bases, and its keys need not be names
        base = declarer.helper_name(f"{statement.name}Fields")
        inherited = [field for key, field in fields.items() if key not in own_names]
        variables = f"[{', '.join(map(declarer.names.of, parameters_of(cls)))}]".removesuffix("[]")
        declarer.add_helper(declarer.typed_dict(base, inherited, None, variables))
        return Form(statement.lineno, "", declarer.take_preamble(), base=base + variables)
    declarer.names.hidden = {*declarer.names.hidden, *own_names, *fields}
    # A field that the body declares again keeps the record's place among the positional arguments.
    moved = {} if hasattr(cls, "model_fields") else _declarations_of(fields, statement)
    keys = [key for key in fields if key in moved or key not in own_names]
    code = "".join(f"{_field(cls, fields[key], moved.get(key), declarer)}\n" for key in keys)
    flags = _inherited_flags(cls, keys) - {keyword.arg for keyword in statement.keywords}
    is_inside = not (moved or flags or _needs_a_copy(statement, cls))
    return Form(statement.lineno, code, declarer.take_preamble(), is_inside, "", tuple(moved), sorted(flags))


def _inherited_flags(cls: Any, keys: Collection[str]) -> set[str]:
    """The class keywords that are true of a pydantic model or a Struct, and that checkers know."""
    if not hasattr(cls, "__struct_config__"):
        return {"frozen"} if getattr(cls, "model_config", {}).get("frozen") else set()
    parameters = inspect.signature(cls).parameters
    is_named = [parameters[key].kind is inspect.Parameter.KEYWORD_ONLY for key in keys]
    flags = {"frozen": cls.__struct_config__.frozen, "kw_only": any(is_named)}
    return {flag for flag, is_set in flags.items() if is_set}


def _declarations_of(keys: Collection[str], statement: ast.ClassDef) -> dict[str, ast.stmt]:
    declarations: dict[str, ast.stmt] = {}
    for each in statement.body:
        match each:
            case ast.AnnAssign(ast.Name(key)) | ast.Assign([ast.Name(key)]) if key in keys:
                declarations[key] = each
    return declarations


def _needs_a_copy(statement: ast.ClassDef, cls: Any) -> bool:
    header_end = (statement.keywords or statement.bases)[-1].end_lineno
    is_one_line = any(each.lineno == header_end for each in statement.body)
    is_attrs = hasattr(cls, "__attrs_attrs__")  # mypy does not look for its fields inside an `if`
    # Checkers refuse a class that is derived from `WithFields` twice, with different arguments.
    children = [each for each in cls.__subclasses__() if each.__module__ == cls.__module__]
    has_it_twice = _bases_with_fields(cls) > 0 or any(_bases_with_fields(each) > 1 for each in children)
    return is_one_line or is_attrs or has_it_twice


def _bases_with_fields(cls: type) -> int:
    """How many of the user's own classes among its bases have `WithFields`."""
    return sum(hasattr(base, "__with_fields__") and base.__module__ != "typelist" for base in cls.__bases__)


def _field(cls: Any, field: Field, own: ast.stmt | None, declarer: Declarer) -> str:
    """One line of the class body. `own` is the body's statement for the same name, if it has one."""
    if isinstance(own, ast.AnnAssign):
        return ast.unparse(own)
    if not declarer.can_declare(field.name):
        raise SyncError(f"field {field.name!r}: a class body cannot declare it")
    text = declarer.field(field.name, written_type(field), cls.__name__)
    absent = type(cls.__left_out__.get(field.name))
    if field.name in cls.__left_out__ and absent not in _members(field.type):
        text += f" | {declarer.type(absent, '')}"
    value = ast.unparse(own.value) if isinstance(own, ast.Assign) else _value(cls, field, declarer)
    return f"{field.name}: {declarer.annotation(text)}" + (f" = {value}" if value else "")


def _value(cls: Any, field: Field, declarer: Declarer) -> str | None:
    """What tells a checker the field's default, and how it is passed to the constructor."""
    described = getattr(cls, "model_fields", {}).get(field.name)  # by pydantic
    declared = getattr(cls, "__dataclass_fields__", {}).get(field.name)
    attribute = getattr(getattr(cls, "__attrs_attrs__", None), field.name, None)
    value, options = None, {}
    if field.name in cls.__left_out__:
        absent = cls.__left_out__[field.name]
        package = type(absent).__module__.partition(".")[0]
        value = "None" if absent is None else declarer.names.at(package, "UNSET")
    elif field.has_default or not unqualified(field.type)[1]:
        holder = described or attribute or declared or inspect.signature(cls).parameters.get(field.name)
        value = _default(getattr(holder, "default", ...), field.type, declarer)
    if described and described.alias and described.alias_priority == EXPLICIT_ALIAS:
        options["alias"] = described.alias
    if attribute and attribute.alias != field.name.lstrip("_"):
        options["alias"] = attribute.alias
    if made := attribute or declared:
        options |= ({} if made.init else {"init": False}) | ({"kw_only": True} if made.kw_only else {})
    if not options:
        return value
    maker = ("pydantic", "Field") if described else ("attrs" if attribute else "dataclasses", "field")
    arguments = [f"{key}={declarer.constant(setting)}" for key, setting in options.items()]
    return f"{declarer.names.at(*maker)}({', '.join([f'default={value}'] * bool(value) + arguments)})"


def _default(value: object, of: Value, declarer: Declarer) -> str:
    """The value, if it is a constant that plainly fits. A checker needs only to know that there is one."""
    literals = [content_of(member) for member in _members(of) if is_constant(member)]
    if type(value) in _members(of) or any(type(each) is type(value) and each == value for each in literals):
        if type(value) is float and math.isfinite(value):
            return repr(value)
        with suppress(SyncError):
            return declarer.constant(value)
    return f"{declarer.names.form('cast')}({declarer.names.form('Any')}, ...)"


def _members(of: Value) -> list[Value]:
    """The members of a union, without metadata. Any other type is its own only member."""
    members = members_of(unqualified(of)[0])
    return [
        part for each in members for part in (_members(each.args[0]) if is_term(each, ANNOTATED) else [each])
    ]
