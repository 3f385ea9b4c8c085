"""What a type has, as a checker sees it: a class, type arguments and keys."""

from __future__ import annotations

import inspect
import typing
from collections import abc
from enum import Flag
from typing import Any

from typing_extensions import get_protocol_members, is_protocol, is_typeddict

from ...core.hints import aliases
from ...core.hints.reading import read
from ...core.hints.shapes import (
    ANNOTATED,
    ELLIPSIS,
    OPAQUE,
    READ_ONLY,
    TYPED_DICT,
    UNION,
    bare,
    content_of,
    generic,
    held_by,
    is_constant,
    opaque,
    qualified,
)
from ...core.jit.evaluator import value_of
from ...core.terms import FALSE, TRUE, Arguments, Value, is_term
from ..classes import generics
from ..classes.generics import class_and_arguments
from ..classes.record_fields import facts_and_arguments, record_of
from ..classes.standard_generics import SPECIAL_METHODS, has_stub
from ..hints import callables
from ..hints.field_hints import AnnotationReader, canonical, written_out

LITERAL_STRING = opaque(typing.LiteralString)


def inherited_arguments(of: Value, base: type) -> Arguments | None:
    """The type arguments that a type gives to a generic base, or None. An argument may be `UNKNOWN`."""
    of = as_instance(plain(of))
    cls, args = (tuple, (Any, ELLIPSIS)) if of is tuple else class_and_arguments(of)
    if cls is base and "__facts__" not in vars(base):
        return generics.all_arguments(cls, args)
    return facts_and_arguments(cls)[0].arguments_as(args, base) if isinstance(cls, type) else None


def plain(of: Value) -> Value:
    """Without qualifiers and metadata, with a recursive alias written out once, and `type[A | B]` split."""
    of = bare(of)
    if is_term(of, ANNOTATED):
        return plain(of.args[0])
    name, args = class_and_arguments(of)
    if name is type and args and is_term(args[0], UNION):
        return UNION.value(tuple([generic(type, [member]) for member in args[0].args]))
    thing = held_by(name) if is_term(name, OPAQUE) else None
    if isinstance(thing, typing.ForwardRef):
        return value_of(canonical(AnnotationReader({}, {}, {}).read(thing)))
    if aliases.is_alias(thing):
        return value_of(canonical(written_out(thing, args)))
    return of


def class_of(of: Value) -> Value:
    """The class of a constant. Any other type comes back as it is."""
    return type(content_of(of)) if is_constant(of) else of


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
    return object if callables.signature_parts(of) or is_term(of, OPAQUE) else class_of(of)


def supertype_of(new_type: Value) -> Value:
    return plain(read(held_by(new_type).__supertype__))


def all_values(of: Value) -> list[Value]:
    """The constants of `bool` or an Enum, which is the union of them."""
    if of is bool:
        return [TRUE, FALSE]
    is_flag = isinstance(of, type) and issubclass(of, Flag)
    return [] if is_flag else [member for _, member in facts_and_arguments(of)[0].members() or ()]


def is_typed_dict(of: Value) -> bool:
    return is_term(of, TYPED_DICT) or is_typeddict(class_and_arguments(of)[0])


def keys_of(typed_dict: Value) -> tuple[dict[str, Value], Value]:
    """The qualified type of each key, and that of all other keys."""
    record = record_of(typed_dict)
    others = READ_ONLY.term((object,)) if record.extra_items is None else record.extra_items
    return {field.name: field.type for field in record.fields}, qualified(others, is_required=False)


def metaclass_of(of: Value) -> type:
    return type(object if of is Any else class_and_arguments(as_instance(of))[0])


def protocol_members(cls: Any) -> list[str]:
    if is_protocol(cls):
        return sorted(get_protocol_members(cls) - {"__init__", "__new__"})
    return sorted(cls.__abstractmethods__ | (SPECIAL_METHODS.keys() & dir(cls)) - set(dir(object)))


def is_structural(cls: type) -> bool:
    """Whether it is a protocol to a checker, as `Iterable` is."""
    is_standard = has_stub(cls.__module__) and "__subclasshook__" in vars(cls) and inspect.isabstract(cls)
    return is_protocol(cls) or (is_standard and cls is not abc.Coroutine)


def is_registered(cls: type, base: type) -> bool:
    """Whether a class with a stub passes for a standard abstract class, as `array` does for `Sequence`."""
    if is_protocol(base) or not has_stub(base.__module__) or base.__module__ == "numbers":
        return False
    stubbed = [each for each in cls.__mro__[:-1] if has_stub(each.__module__)]
    return any(issubclass(each, base) for each in stubbed) and issubclass(cls, base)
