"""Whether one type is assignable to another, by the rules of the typing specification."""

from __future__ import annotations

import inspect
import sys
import typing
from collections import abc
from collections.abc import Sequence
from enum import Flag
from types import NoneType
from typing import Any, NewType, ParamSpec, TypeVarTuple

from typing_extensions import get_protocol_members, is_protocol, is_typeddict

from ..jit.evaluator import value_of
from ..run.limits import count_step
from ..terms import FALSE, TRUE, Arguments, Value, is_term
from . import aliases, callables, generics
from .generics import class_and_arguments, parameters_of
from .hints import AnnotationReader, canonical
from .reading import read_arguments
from .records import facts_and_arguments, field_of, record_of
from .reflection import ClassFacts
from .shapes import (
    ANNOTATED,
    ELLIPSIS,
    NEVER,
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
    members_of,
    opaque,
    qualified,
    unpacked_by,
    unqualified,
)

_LITERAL_STRING = opaque(typing.LiteralString)
_PROMOTIONS = {float: (int,), complex: (int, float)}

#: The method whose result gives an abstract class its type argument, and what is around that in the result.
_DEFINING_METHODS: dict[type, tuple[str, type | None]] = {
    abc.Iterable: ("__iter__", abc.Iterator),
    abc.Collection: ("__iter__", abc.Iterator),
    abc.Reversible: ("__reversed__", abc.Iterator),
    abc.Iterator: ("__next__", None),
    abc.AsyncIterable: ("__aiter__", abc.AsyncIterator),
    abc.AsyncIterator: ("__anext__", abc.Awaitable),
}


def is_assignable(source: Value, target: Value) -> bool:
    return _Check().holds(source, target)


def arguments_as(of: Value, base: type) -> Arguments | None:
    """The type arguments that a type gives to one of its generic bases. None if it has no such base."""
    of = _as_instance(_plain(of))
    cls, args = (tuple, (Any, ELLIPSIS)) if of is tuple else class_and_arguments(of)
    if cls is base and "__facts__" not in vars(base):
        return generics.all_arguments(cls, args)
    return facts_and_arguments(cls)[0].arguments_as(args, base) if isinstance(cls, type) else None


def signature_in(of: Value) -> tuple[list[Entry], Value] | None:
    """The parameters and the result of anything that can be called."""
    of = _plain(of)
    facts, args = facts_and_arguments(of)
    if (parts := callables.signature_parts(of)) is not None:
        return parts
    signature = facts.call_signature(args)
    return None if signature is None else callables.signature_parts(value_of(signature))


class _Check:
    def __init__(self) -> None:
        self.assumed: set[tuple[Value, Value]] = set()  # what is being asked holds, so recursive types end

    def holds(self, source: Value, target: Value) -> bool:
        question = source, target
        if question in self.assumed:
            return True
        count_step()
        self.assumed.add(question)
        try:
            return self._holds(_plain(source), _plain(target))
        finally:
            self.assumed.remove(question)

    def is_equivalent(self, one: Value, other: Value) -> bool:
        return self.holds(one, other) and self.holds(other, one)

    def _holds(self, source: Value, target: Value) -> bool:
        if source == target or source is Any or target is Any or target is object:
            return True
        if is_term(source, UNION):
            return all(self.holds(member, target) for member in source.args)
        for side in source, target:  # a checker's stand-in may be for a recursive union, so this comes first
            if (verdict := facts_and_arguments(_class_of(side))[0].is_assignable(source, target)) is not None:
                return verdict
        if is_term(target, UNION) or is_constant(target):
            if is_term(target, UNION) and any(self.holds(source, member) for member in target.args):
                return True
            values = _all_values(source)
            return bool(values) and set(values) <= set(members_of(target))
        if target is _LITERAL_STRING:
            return type(content_of(source)) is str
        if is_term(source, OPAQUE) and isinstance(held_by(source), NewType):
            return self.holds(read_arguments((held_by(source).__supertype__,), None)[0], target)
        if _is_typed_dict(target):
            return _is_typed_dict(source) and self._typed_dicts(source, target)
        if (wanted := callables.signature_parts(target)) is not None:
            return self._callables(source, wanted)
        return self._classes(source, target)

    # Classes

    def _classes(self, source: Value, target: Value) -> bool:
        base, wanted = class_and_arguments(target)
        if not isinstance(base, type):
            return False
        if base is tuple and target is not tuple:
            items = arguments_as(source, tuple)
            return items is not None and self._items(items, wanted)
        cls = class_and_arguments(_as_instance(source))[0]
        if not isinstance(cls, type):
            return False
        if any(issubclass(cls, narrower) for narrower in _PROMOTIONS.get(base, ())) or Any in cls.__mro__:
            return True
        given = arguments_as(source, base)
        if given is None and is_protocol(base):
            return self._members(source, target, sorted(get_protocol_members(base)))
        if given is None:
            given = _arguments_by_structure(_as_instance(source), base)
        return given is not None and self._arguments(base, given, generics.all_arguments(base, wanted))

    def _arguments(self, cls: type, given: Arguments, wanted: Arguments) -> bool:
        parameters = parameters_of(cls)
        if not given or not wanted:
            return True
        if len(parameters) != len(given) or any(type(each) is TypeVarTuple for each in parameters):
            return self._items(given, wanted) and self._items(wanted, given)
        for index, (parameter, one, other) in enumerate(zip(parameters, given, wanted, strict=True)):
            if isinstance(parameter, ParamSpec):
                is_met = self.holds(_callable_with(one), _callable_with(other))
            else:
                is_covariant, is_contravariant = self._variance(cls, index)
                is_met = (is_contravariant or self.holds(one, other)) and (
                    is_covariant or self.holds(other, one)
                )
            if not is_met:
                return False
        return True

    def _variance(self, cls: type, index: int) -> tuple[bool, bool]:
        """Whether a type variable is covariant, and whether it is contravariant."""
        parameters = parameters_of(cls)
        if not getattr(parameters[index], "__infer_variance__", False):
            return parameters[index].__covariant__, parameters[index].__contravariant__
        narrow, wide = ([*[Any] * index, of, *[Any] * (len(parameters) - index - 1)] for of in (int, object))
        is_covariant = self._is_alike(cls, narrow, wide)
        return is_covariant, not is_covariant and self._is_alike(cls, wide, narrow)

    def _is_alike(self, cls: type, given: list[Value], wanted: list[Value]) -> bool:
        """Whether `cls[*given]` would do for `cls[*wanted]`, going by its bases and its public members."""
        source, target = generic(cls, given), generic(cls, wanted)
        if (question := (NEVER, generic(tuple, [source, target]))) in self.assumed:
            return True
        self.assumed.add(question)
        try:
            bases = zip(*[generics.bases_of(cls, tuple(args)) for args in (given, wanted)], strict=True)
            names = [*vars(cls), *(facts_and_arguments(cls)[0].field_names() or ())]
            public = [name for name in names if not name.startswith("_") or name in _operators(cls)]
            return self._members(source, target, public) and all(
                self._arguments(base, one, other) for (base, one), (_, other) in bases
            )
        finally:
            self.assumed.remove(question)

    def _members(self, source: Value, target: Value, names: Sequence[str]) -> bool:
        """Whether the source has these members of the target."""
        for name in names:
            given, wanted = _member(source, name), _member(target, name)
            if given is None or (wanted is not None and not self._field(given, wanted)):
                return False
        return True

    def _field(self, given: Value, wanted: Value) -> bool:
        """For the qualified types of a key or an attribute."""
        (one, is_there, is_fixed), (other, is_needed, stays_fixed) = unqualified(given), unqualified(wanted)
        if stays_fixed:
            return (is_there or not is_needed) and self.holds(one, other)
        return not is_fixed and is_there == is_needed and self.is_equivalent(one, other)

    def _typed_dicts(self, source: Value, target: Value) -> bool:
        (given, other_given), (wanted, other_wanted) = _keys_of(source), _keys_of(target)
        pairs = [(given.get(key, other_given), wanted.get(key, other_wanted)) for key in given | wanted]
        return all(self._field(*pair) for pair in [*pairs, (other_given, other_wanted)])

    # Tuples

    def _items(self, given: Arguments, wanted: Arguments) -> bool:
        """For the arguments of two tuples."""
        (start, repeated, end), (first, middle, last) = _split(given), _split(wanted)
        if repeated is not None:  # each length must do, or for `Any` just one; longer ones add nothing new
            lengths = range(len(wanted) + 2)
            verdicts = (self._items((*start, *[repeated] * length, *end), wanted) for length in lengths)
            return any(verdicts) if repeated is Any else all(verdicts)
        between = [] if middle is None else [middle] * (len(start) - len(first) - len(last))
        each = [*first, *between, *last]
        return len(start) == len(each) and all(map(self.holds, start, each))

    # Functions

    def _callables(self, source: Value, wanted: tuple[list[Entry], Value]) -> bool:
        cls, args = class_and_arguments(source)
        if cls is type:  # a subclass may have another constructor, so mypy goes by the result alone
            return self.holds(args[0] if args else Any, wanted[1])
        given = signature_in(source)
        if given is None or not self.holds(given[1], wanted[1]):
            return False
        pairs = callables.paired_parameters(given[0], wanted[0])
        return pairs is not None and all(self.holds(passed, taken) for taken, passed in pairs)


def _plain(of: Value) -> Value:
    """Without qualifiers and metadata, with a recursive alias written out once, and `type[A | B]` split."""
    of = bare(of)
    if is_term(of, ANNOTATED):
        return _plain(of.args[0])
    name, args = class_and_arguments(of)
    if name is type and args and is_term(args[0], UNION):
        return UNION.value(tuple([generic(type, [member]) for member in args[0].args]))
    thing = held_by(name) if is_term(name, OPAQUE) else None
    if isinstance(thing, typing.ForwardRef):
        return value_of(canonical(AnnotationReader({}, {}, {}).read(thing)))
    if aliases.is_alias(thing):
        return value_of(canonical(AnnotationReader({}, {}, {}).written_out(thing, args)))
    return of


def _class_of(of: Value) -> Value:
    """The class of a constant. Any other type comes back as it is."""
    return type(content_of(of)) if is_constant(of) else of


def _as_instance(of: Value) -> Value:
    """The class that a type's values have, to a checker."""
    if of is _LITERAL_STRING:
        return str
    if _is_typed_dict(of):
        keys, other_keys = _keys_of(of)
        values = object if bare(other_keys) is object else UNION.value((*keys.values(), other_keys))
        return generic(abc.Mapping, [str, values])
    return object if callables.signature_parts(of) or is_term(of, OPAQUE) else _class_of(of)


def _all_values(of: Value) -> list[Value]:
    """The constants of `bool` or an Enum, which is the union of them."""
    if of is bool:
        return [TRUE, FALSE]
    is_flag = isinstance(of, type) and issubclass(of, Flag)
    return [] if is_flag else [member for _, member in facts_and_arguments(of)[0].members() or ()]


def _is_typed_dict(of: Value) -> bool:
    return is_term(of, TYPED_DICT) or is_typeddict(class_and_arguments(of)[0])


def _keys_of(typed_dict: Value) -> tuple[dict[str, Value], Value]:
    """The qualified type of each key, and that of all other keys."""
    record = record_of(typed_dict)
    others = READ_ONLY.term((object,)) if record.extra_items is None else record.extra_items
    return {field.name: field.type for field in record.fields}, qualified(others, is_required=False)


def _split(args: Arguments) -> tuple[list[Value], Value | None, list[Value]]:
    """A tuple's first items, the type of the item that repeats if one does, and the items after that."""
    if args[-1:] == (ELLIPSIS,):
        return [], args[0], []
    for index, arg in enumerate(args):
        if (inner := unpacked_by(arg)) is not None:
            start, repeated, end = _split(inner.args[1:])
            return [*args[:index], *start], repeated, [*end, *args[index + 1 :]]
    return list(args), None, []


def _arguments_by_structure(of: Value, base: type) -> Arguments | None:
    """For a class that has the methods of `Iterable` or the like, or is one of Python's that it registers."""
    cls = class_and_arguments(of)[0]
    is_structural = "__subclasshook__" in vars(base) and _is_standard(base)  # a protocol, to a checker
    is_registered = _is_standard(cls) and base.__module__ == abc.__name__
    if not (is_structural or is_registered) or not issubclass(cls, base):
        return None
    name, wrapper = _DEFINING_METHODS.get(base, (None, None))
    parts = callables.signature_parts(bare(_member(of, name))) if name else None
    if parts is None:
        return ()
    return (parts[1],) if wrapper is None else arguments_as(parts[1], wrapper) or ()


def _is_standard(cls: type) -> bool:
    return cls.__module__.partition(".")[0] in sys.stdlib_module_names


def _member(of: Value, name: str) -> Value | None:
    """The type of an attribute or a method, read-only if it cannot be assigned to. None if there is none."""
    if name == "__call__" and callables.signature_parts(of):
        return READ_ONLY.term((of,))
    of = _as_instance(of)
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


def _operators(cls: type) -> list[str]:
    """Its special methods, but for those that make an instance."""
    methods = [
        name for name, member in vars(cls).items() if name.endswith("__") and inspect.isfunction(member)
    ]
    return [
        name for name in methods if name not in ("__init__", "__new__", "__replace__", "__annotate_func__")
    ]


def _constructor(of: Value) -> tuple[list[Entry], Value]:
    """The signature of `type[of]`. One that is written in C takes anything."""
    facts, args = facts_and_arguments(of)
    method = facts.method("__init__", args) if isinstance(facts, ClassFacts) else None
    parts = callables.signature_parts(abc.Callable if method is None else value_of(method))
    assert parts is not None
    is_plain = isinstance(facts, ClassFacts) and facts.cls.__init__ is object.__init__
    return [] if is_plain and facts.cls.__new__ is object.__new__ else parts[0], of  # type: ignore[attr-defined]


def _callable_with(parameters: Value) -> Value:
    """For what fills a ParamSpec."""
    if is_term(parameters, OPAQUE) and type(held_by(parameters)) is tuple:
        return generic(abc.Callable, [*read_arguments(held_by(parameters), None), NoneType])
    return abc.Callable
