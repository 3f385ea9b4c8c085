"""Whether one type is assignable to another, by the rules of the typing specification."""

from __future__ import annotations

import inspect
from collections import abc
from collections.abc import Sequence
from types import NoneType
from typing import Any, NewType, ParamSpec, TypeVarTuple

from typing_extensions import get_protocol_members, is_protocol

from ..run.limits import count_step
from ..terms import Arguments, Value, is_term
from . import callables, generics
from .generics import class_and_arguments, parameters_of
from .reading import read_arguments
from .records import facts_and_arguments
from .shapes import (
    ELLIPSIS,
    OPAQUE,
    UNION,
    Entry,
    content_of,
    generic,
    held_by,
    is_constant,
    members_of,
    unpacked_by,
    unqualified,
)
from .structure import (
    LITERAL_STRING,
    all_values,
    arguments_as,
    arguments_by_structure,
    as_instance,
    class_of,
    is_typed_dict,
    keys_of,
    member_of,
    plain,
    signature_in,
)

_NOT_OPERATORS = ("__init__", "__new__", "__replace__", "__annotate_func__")
_PROMOTIONS = {float: (int,), complex: (int, float)}


def is_assignable(source: Value, target: Value) -> bool:
    return _Check().holds(source, target)


class _Check:
    def __init__(self) -> None:
        #: What holds, oldest first. What is being asked is taken to hold, so that recursive types end.
        self.assumed: dict[tuple[Value, Value], None] = {}
        self.inferring: set[tuple[Value, Value]] = set()  # the same, for `_is_alike`

    def holds(self, source: Value, target: Value) -> bool:
        question = source, target
        if question in self.assumed:
            return True
        count_step()
        self.assumed[question] = None
        verdict = self._holds(plain(source), plain(target))
        while not verdict and question in self.assumed:  # what was found since may rest on it
            self.assumed.popitem()
        return verdict

    def is_equivalent(self, one: Value, other: Value) -> bool:
        return self.holds(one, other) and self.holds(other, one)

    def _holds(self, source: Value, target: Value) -> bool:
        if source == target or source is Any or target is Any or target is object:
            return True
        if is_term(source, UNION):
            return all(self.holds(member, target) for member in source.args)
        for side in source, target:  # a checker's stand-in may be for a recursive union, so this comes first
            if (verdict := facts_and_arguments(class_of(side))[0].is_assignable(source, target)) is not None:
                return verdict
        if is_term(target, UNION) or is_constant(target):
            if is_term(target, UNION) and any(self.holds(source, member) for member in target.args):
                return True
            values = all_values(source)
            return bool(values) and set(values) <= set(members_of(target))
        if target is LITERAL_STRING:
            return type(content_of(source)) is str
        if is_term(source, OPAQUE) and isinstance(held_by(source), NewType):
            return self.holds(read_arguments((held_by(source).__supertype__,), None)[0], target)
        if is_typed_dict(target):
            return is_typed_dict(source) and self._typed_dicts(source, target)
        if (wanted := callables.signature_parts(target)) is not None:
            return self._callables(source, wanted)
        return self._classes(source, target)

    # Classes

    def _classes(self, source: Value, target: Value) -> bool:
        base, wanted = generics.generic_and_arguments(target)
        if not isinstance(base, type):
            return False
        if base is tuple and target is not tuple:
            items = arguments_as(source, tuple)
            return items is not None and self._items(items, wanted)
        cls = class_and_arguments(as_instance(source))[0]
        if not isinstance(cls, type):
            return False
        if any(issubclass(cls, narrower) for narrower in _PROMOTIONS.get(base, ())) or Any in cls.__mro__:
            return True
        given = arguments_as(source, base)
        if given is None and is_protocol(base):
            return self._members(source, target, sorted(get_protocol_members(base)))
        if given is None:
            given = arguments_by_structure(as_instance(source), base)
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
                goes_up = is_contravariant or self.holds(one, other)
                is_met = goes_up and (is_covariant or self.holds(other, one))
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
        if (question := (source, target)) in self.inferring:
            return True
        self.inferring.add(question)
        known, self.assumed = self.assumed, {}  # what is found here rests on a guess
        try:
            bases = zip(*[generics.bases_of(cls, tuple(args)) for args in (given, wanted)], strict=True)
            names = [*vars(cls), *(facts_and_arguments(cls)[0].field_names() or ())]
            public = [name for name in names if not name.startswith("_") or name in _operators(cls)]
            inherited = (self._arguments(base, one, other) for (base, one), (_, other) in bases)
            return self._members(source, target, public) and all(inherited)
        finally:
            self.inferring.remove(question)
            self.assumed = known

    def _members(self, source: Value, target: Value, names: Sequence[str]) -> bool:
        """Whether the source has these members of the target."""
        for name in names:
            given, wanted = member_of(source, name), member_of(target, name)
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
        (given, other_given), (wanted, other_wanted) = keys_of(source), keys_of(target)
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


def _split(args: Arguments) -> tuple[list[Value], Value | None, list[Value]]:
    """A tuple's first items, the type of the item that repeats if one does, and the items after that."""
    if args[-1:] == (ELLIPSIS,):
        return [], args[0], []
    for index, arg in enumerate(args):
        if (inner := unpacked_by(arg)) is not None:
            start, repeated, end = _split(inner.args[1:])
            return [*args[:index], *start], repeated, [*end, *args[index + 1 :]]
    return list(args), None, []


def _operators(cls: type) -> list[str]:
    """Its special methods, but for those that make an instance."""
    methods = [name for name, member in vars(cls).items() if inspect.isfunction(member)]
    return [name for name in methods if name.endswith("__") and name not in _NOT_OPERATORS]


def _callable_with(parameters: Value) -> Value:
    """For what fills a ParamSpec."""
    if is_term(parameters, OPAQUE) and type(held_by(parameters)) is tuple:
        return generic(abc.Callable, [*read_arguments(held_by(parameters), None), NoneType])
    return abc.Callable
