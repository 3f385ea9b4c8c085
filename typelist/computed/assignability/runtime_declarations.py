"""What a real class declares, as far as Python can see it."""

from __future__ import annotations

import inspect
import typing
from collections import abc
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Any

from typing_extensions import get_protocol_members, is_protocol, is_typeddict

from ...core.hints import aliases
from ...core.hints.reading import Reader, special_form
from ...core.hints.shapes import ELLIPSIS, OPAQUE, OPEN, generic, held_by, opaque
from ...core.jit.evaluator import value_of
from ...core.terms import Arguments, Value, is_term
from ..classes import generics
from ..classes.class_cache import remembered
from ..classes.standard_generics import SPECIAL_METHODS, has_stub
from ..hints.field_hints import AnnotationReader, canonical, own_annotations, written_out
from .declarations import CONSTRUCTORS, Attribute, Method, Outline, is_special
from .runtime_members import Lookup, assigned_names
from .undecided import Undecided


class RuntimeDeclarations:
    """The `Declarations` that reflection gives."""

    def outline(self, cls: type) -> Outline:
        return _outline(cls)

    def unfolded(self, of: Value) -> Value:
        name, args = generics.class_and_arguments(of)
        thing = held_by(name) if is_term(name, OPAQUE) else None
        if isinstance(thing, typing.ForwardRef):
            return value_of(canonical(AnnotationReader({}, {}, {}).read(thing)))
        return value_of(canonical(written_out(thing, args))) if aliases.is_alias(thing) else of

    def arguments_as(self, cls: type, args: Arguments, base: type) -> Arguments | None:
        if (found := generics.arguments_as(cls, args, base)) is not None:
            return tuple(map(canonical, generics.all_arguments(base, found)))
        if _is_registered(cls, base):
            return (generics.unknown_argument(cls),) * len(generics.parameters_of(base))
        if issubclass(base, typing.IO) and has_stub(cls.__module__) and hasattr(cls, "close"):
            raise Undecided(f"the bases of {cls.__name__}, which only its stub has")
        return None

    def parameter_list(self, of: Value) -> Value:
        return opaque((of,))

    def function_taking(self, parameter_list: Value) -> Value:
        if is_term(parameter_list, OPAQUE) and type(held_by(parameter_list)) is tuple:
            return generic(Callable, [*Reader(None).arguments(held_by(parameter_list)), NoneType])
        return OPEN.term((Callable, ELLIPSIS if parameter_list is Any else parameter_list, NoneType))

    def own_members(self, cls: type) -> Sequence[str]:
        """Without the special names that Python or a decorator adds, which have no annotations."""
        methods = [name for name, it in vars(cls).items() if inspect.isfunction(it) and own_annotations(it)]
        names = [*vars(cls), *own_annotations(cls), *assigned_names(cls)]
        return [name for name in names if not is_special(name) or name in methods]

    def member(self, instance: Value, name: str) -> Attribute | Method | None:
        return Lookup(instance, name).member()


@remembered
def _outline(cls: Any) -> Outline:
    variables = generics.parameters_of(cls)
    bases = [base for base in cls.__bases__ if special_form(base) not in ("Generic", "Protocol")]
    names = ["__init__"] if issubclass(cls, BaseException) else CONSTRUCTORS
    constructors = [name for name in names if getattr(cls, name) is not getattr(object, name)]
    is_rewritten = hasattr(cls, "__dataclass_transform__") or type(cls).__call__ is not type.__call__
    return Outline(
        bases=[*bases, Any] if Any in cls.__mro__ else bases,
        metaclass=type(cls),
        variables=variables,
        variances=[_variance(variable, cls) for variable in variables],
        is_typed_dict=is_typeddict(cls),
        protocol_members=_protocol_members(cls),
        constructors=None if is_rewritten else constructors,
    )


def _variance(variable: object, cls: type) -> tuple[bool, bool] | None:
    if getattr(variable, "__infer_variance__", False) or variable in generics.type_parameters(cls):
        return None
    return getattr(variable, "__covariant__", False), getattr(variable, "__contravariant__", False)


def _protocol_members(cls: Any) -> Sequence[str] | None:
    if is_protocol(cls):
        return sorted(get_protocol_members(cls))
    is_standard = has_stub(cls.__module__) and "__subclasshook__" in vars(cls) and inspect.isabstract(cls)
    if not is_standard or cls is abc.Coroutine:  # the others are protocols to a checker, as `Iterable` is
        return None
    return sorted(cls.__abstractmethods__ | (SPECIAL_METHODS.keys() & dir(cls)) - set(dir(object)))


def _is_registered(cls: type, base: type) -> bool:
    """Whether a class with a stub passes for a standard abstract class, as `array` does for `Sequence`."""
    is_standard = has_stub(base.__module__) and base.__module__ != "numbers" and base is not abc.Hashable
    if not is_standard or is_protocol(base) or is_typeddict(base):
        return False
    stubbed = [each for each in cls.__mro__[:-1] if has_stub(each.__module__)]
    return any(issubclass(each, base) for each in stubbed) and issubclass(cls, base)
