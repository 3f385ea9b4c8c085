"""What a type has, as a checker sees it: a class, type arguments and keys."""

from __future__ import annotations

import sys
import typing
from collections import abc
from collections.abc import Callable
from contextvars import ContextVar
from enum import Flag
from types import NoneType
from typing import Any

from ...core.display import brief
from ...core.hints import shapes
from ...core.hints.reading import read
from ...core.hints.shapes import ELLIPSIS, NEVER, OPAQUE, UNION, bare, generic, held_by
from ...core.terms import FALSE, TRUE, VARIABLE, Arguments, Value, is_term
from ..classes.generics import class_and_arguments
from ..classes.record_fields import facts_and_arguments, record_of
from ..classes.standard_generics import unknown
from ..hints.callables import signature_parts
from ..hints.field_hints import bindings_for
from .declarations import (
    GENERIC_METHOD,
    NARROW_METHOD,
    OVERLOADED,
    Declarations,
    Outline,
)
from .runtime_declarations import RuntimeDeclarations

LITERAL_STRING = shapes.opaque(typing.LiteralString)
#: `*tuple[()]`. It marks `Row[()]`, since a class with no arguments at all has `Any` for them.
NO_ITEMS = generic(shapes.UNPACK, [generic(tuple, [])])

#: Who is asked about classes. mypy's plugin sets it while it computes.
declarations: ContextVar[Declarations] = ContextVar("declarations", default=RuntimeDeclarations())  # noqa: B039
declared = declarations.get


def outline(cls: type) -> Outline:
    return declared().outline(cls)


def plain(of: Value) -> Value:
    """Without qualifiers and metadata."""
    of = bare(of)
    return plain(of.args[0]) if is_term(of, shapes.ANNOTATED) else of


def normal_form(of: Value) -> Value:
    """Without qualifiers and metadata, with a recursive alias written out once, and `type[A | B]` split."""
    of = plain(declared().unfolded(plain(of)))
    cls, args = class_and_arguments(of)
    if cls is type and args and is_term(args[0], UNION):
        return UNION.value(tuple([generic(type, [member]) for member in args[0].args]))
    return generic(cls, [NO_ITEMS]) if of is not cls and not args else of


def is_function(of: Value) -> bool:
    is_method = any(is_term(of, head) for head in (OVERLOADED, GENERIC_METHOD, NARROW_METHOD))
    return is_method or signature_parts(of) is not None


def as_instance(of: Value) -> Value:
    """The class that a type's values have, to a checker."""
    if of is LITERAL_STRING:
        return str
    if is_term(of, OPAQUE) and isinstance(held_by(of), typing.NewType):
        return as_instance(supertype_of(of))
    if is_typed_dict(of):
        keys, other_keys = keys_of(of)
        values = object if bare(other_keys) is object else UNION.value((*keys.values(), other_keys))
        return generic(abc.Mapping, [str, values])
    if shapes.is_constant(of):
        return type(shapes.content_of(of))
    return object if is_function(of) or not isinstance(class_and_arguments(of)[0], type) else of


def supertype_of(new_type: Value) -> Value:
    return normal_form(read(held_by(new_type).__supertype__))


def metaclass_of(of: Value) -> Value:
    return type if of is Any else outline(class_and_arguments(as_instance(of))[0]).metaclass


def all_values(of: Value) -> list[Value]:
    """The constants of `bool` or an Enum, which is the union of them."""
    if of is bool:
        return [TRUE, FALSE]
    members = [member for _, member in facts_and_arguments(of)[0].members() or ()]
    return members if members and inherited_arguments(of, Flag) is None else []


def is_typed_dict(of: Value) -> bool:
    cls = class_and_arguments(of)[0]
    return shapes.is_record(of) or (isinstance(cls, type) and outline(cls).is_typed_dict)


def keys_of(typed_dict: Value) -> tuple[dict[str, Value], Value]:
    """The qualified type of each key, and that of all other keys."""
    record = record_of(typed_dict)
    others = shapes.READ_ONLY.term((object,)) if record.extra_items is None else record.extra_items
    if not shapes.is_record(typed_dict) and outline(class_and_arguments(typed_dict)[0]).hides_extra_items:
        others = unknown(f"the extra_items of {brief(typed_dict)}, which mypy does not read")
    return {field.name: field.type for field in record.fields}, shapes.qualified(others, is_required=False)


def inherited_arguments(of: Value, base: type) -> Arguments | None:
    """The type arguments that a type gives to a generic base, or None. An argument may be `UNKNOWN`."""
    of = as_instance(of)
    cls, args = (tuple, (Any, ELLIPSIS)) if of is tuple else class_and_arguments(of)
    if base is type and cls is type:  # it is not generic in its stub
        return args or (Any,)
    return declared().arguments_as(cls, args, base)


def as_types(cls: type, args: Arguments) -> list[Value]:
    """One type for each variable. For a `*Ts` or a ParamSpec, a type that is covariant in its arguments."""
    variables, types = outline(cls).variables, []
    bindings = bindings_for(variables, args, cls, getattr(sys.modules.get(cls.__module__), "__dict__", {}))
    for variable in variables:
        value = bindings[VARIABLE.term((variable,))]
        if isinstance(variable, typing.ParamSpec):
            value = generic(Callable, [declared().function_taking(value), NoneType])
        types.append(generic(tuple, value) if isinstance(variable, typing.TypeVarTuple) else value)
    return types


def sample(cls: type, index: int, argument: Value) -> Value:
    """The class with this argument at the index, and `Never` for the others."""
    args = []
    for number, variable in enumerate(outline(cls).variables):
        of = argument if number == index else NEVER
        args.append(declared().parameter_list(of) if isinstance(variable, typing.ParamSpec) else of)
    return generic(cls, args)
