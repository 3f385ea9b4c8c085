"""What a type has, as a checker sees it: a class, type arguments, a signature, keys and members."""

from __future__ import annotations

import sys
import typing
from collections import abc
from enum import Flag
from typing import Any

from typing_extensions import is_typeddict

from ..jit.evaluator import value_of
from ..terms import FALSE, TRUE, Arguments, Value, is_term
from . import aliases, callables, generics
from .generics import class_and_arguments
from .hints import AnnotationReader, canonical
from .records import facts_and_arguments, field_of, record_of
from .reflection import ClassFacts
from .shapes import (
    ANNOTATED,
    ELLIPSIS,
    OPAQUE,
    READ_ONLY,
    TYPED_DICT,
    UNION,
    Entry,
    bare,
    content_of,
    generic,
    held_by,
    is_constant,
    opaque,
    qualified,
)

LITERAL_STRING = opaque(typing.LiteralString)


#: The method whose result gives an abstract class its type argument, and what is around that in the result.
_DEFINING_METHODS: dict[type, tuple[str, type | None]] = {
    abc.Iterable: ("__iter__", abc.Iterator),
    abc.Collection: ("__iter__", abc.Iterator),
    abc.Reversible: ("__reversed__", abc.Iterator),
    abc.Iterator: ("__next__", None),
    abc.AsyncIterable: ("__aiter__", abc.AsyncIterator),
    abc.AsyncIterator: ("__anext__", abc.Awaitable),
}


def arguments_as(of: Value, base: type) -> Arguments | None:
    """The type arguments that a type gives to one of its generic bases. None if it has no such base."""
    of = as_instance(plain(of))
    cls, args = (tuple, (Any, ELLIPSIS)) if of is tuple else class_and_arguments(of)
    if cls is base and "__facts__" not in vars(base):
        return generics.all_arguments(cls, args)
    return facts_and_arguments(cls)[0].arguments_as(args, base) if isinstance(cls, type) else None


def signature_in(of: Value) -> tuple[list[Entry], Value] | None:
    """The parameters and the result of anything that can be called."""
    of = plain(of)
    facts, args = facts_and_arguments(of)
    if (parts := callables.signature_parts(of)) is not None:
        return parts
    signature = facts.call_signature(args)
    return None if signature is None else callables.signature_parts(value_of(signature))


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
        return value_of(canonical(AnnotationReader({}, {}, {}).written_out(thing, args)))
    return of


def class_of(of: Value) -> Value:
    """The class of a constant. Any other type comes back as it is."""
    return type(content_of(of)) if is_constant(of) else of


def as_instance(of: Value) -> Value:
    """The class that a type's values have, to a checker."""
    if of is LITERAL_STRING:
        return str
    if is_typed_dict(of):
        keys, other_keys = keys_of(of)
        values = object if bare(other_keys) is object else UNION.value((*keys.values(), other_keys))
        return generic(abc.Mapping, [str, values])
    return object if callables.signature_parts(of) or is_term(of, OPAQUE) else class_of(of)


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


def arguments_by_structure(of: Value, base: type) -> Arguments | None:
    """For a class that has the methods of `Iterable` or the like, or is one of Python's that it registers."""
    cls = class_and_arguments(of)[0]
    is_structural = "__subclasshook__" in vars(base) and _is_standard(base)  # a protocol, to a checker
    is_registered = _is_standard(cls) and base.__module__ == abc.__name__
    if not (is_structural or is_registered) or not issubclass(cls, base):
        return None
    name, wrapper = _DEFINING_METHODS.get(base, (None, None))
    parts = callables.signature_parts(bare(member_of(of, name))) if name else None
    if parts is None:
        return ()
    return (parts[1],) if wrapper is None else arguments_as(parts[1], wrapper) or ()


def _is_standard(cls: type) -> bool:
    return cls.__module__.partition(".")[0] in sys.stdlib_module_names


def member_of(of: Value, name: str) -> Value | None:
    """The type of an attribute or a method, read-only if it cannot be assigned to. None if there is none."""
    if name == "__call__" and callables.signature_parts(of):
        return READ_ONLY.term((of,))
    of = as_instance(of)
    facts, args = facts_and_arguments(of)
    if not isinstance(facts, ClassFacts):
        return None
    if name == "__call__" and facts.cls is type and args:
        return READ_ONLY.term((callables.signature(*_constructor(args[0])),))
    if name in (facts.field_names() or ()):
        return qualified(field_of(of, name).type, is_read_only=facts.is_frozen(name))
    attribute = next((vars(base)[name] for base in facts.cls.__mro__ if name in vars(base)), None)
    method = facts.method(name, args)
    if method is None:  # it has no annotation, or is written in C
        return None if attribute is None else Any
    if not isinstance(attribute, property):
        return READ_ONLY.term((value_of(method),))
    parts = callables.signature_parts(value_of(method))
    return qualified(parts[1] if parts else Any, is_read_only=attribute.fset is None)


def _constructor(of: Value) -> tuple[list[Entry], Value]:
    """The signature of `type[of]`. One that is written in C takes anything."""
    facts, args = facts_and_arguments(of)
    method = facts.method("__init__", args) if isinstance(facts, ClassFacts) else None
    parts = callables.signature_parts(abc.Callable if method is None else value_of(method))
    assert parts is not None
    cls: Any = class_and_arguments(of)[0]
    takes_nothing = cls.__init__ is object.__init__ and cls.__new__ is object.__new__
    return [] if takes_nothing else parts[0], of
