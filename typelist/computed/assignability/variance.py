"""How a generic class varies with each of its type variables."""

import inspect
from collections.abc import Callable
from types import NoneType
from typing import Any, ParamSpec, TypeVarTuple

from ...core.hints.reading import Reader
from ...core.hints.shapes import ELLIPSIS, OPAQUE, OPEN, generic, held_by, opaque
from ...core.terms import VARIABLE, Arguments, Value, is_term
from ..classes.generics import parameters_of, reader_for
from ..hints.field_hints import own_annotations
from .members import assigned_names

SAMPLE = type("T", (), {})  # an argument that is related only to `object`
_NOT_OPERATORS = ("__init__", "__new__", "__replace__", "__annotate_func__")


def declared(cls: type, index: int) -> tuple[bool, bool] | None:
    """Whether a variable is covariant, and whether it is contravariant. None if that must be inferred."""
    variable = parameters_of(cls)[index]
    if getattr(variable, "__infer_variance__", False) or variable in getattr(cls, "__type_params__", ()):
        return None
    return getattr(variable, "__covariant__", False), getattr(variable, "__contravariant__", False)


def as_types(cls: type, args: Arguments) -> list[Value]:
    """One type for each variable. For a `*Ts` or a ParamSpec, a type that is covariant in its arguments."""
    types = []
    for variable in parameters_of(cls):
        value = reader_for(cls, args).bindings[VARIABLE.term((variable,))]
        if isinstance(variable, ParamSpec):
            if is_term(value, OPAQUE) and type(held_by(value)) is tuple:
                function = generic(Callable, [*Reader(None).arguments(held_by(value)), NoneType])
            else:
                function = OPEN.term((Callable, ELLIPSIS if value is Any else value, NoneType))
            value = generic(Callable, [function, NoneType])
        types.append(generic(tuple, value) if isinstance(variable, TypeVarTuple) else value)
    return types


def sample(cls: type, index: int, argument: Value) -> Value:
    """The class with this argument at the index, and `SAMPLE` for the others."""
    pairs = [(each, argument if n == index else SAMPLE) for n, each in enumerate(parameters_of(cls))]
    return generic(cls, [opaque((arg,)) if isinstance(each, ParamSpec) else arg for each, arg in pairs])


def public_members(cls: type) -> list[str]:
    """The members that count when variance is inferred."""
    methods = [name for name, each in vars(cls).items() if inspect.isfunction(each) and own_annotations(each)]
    operators = [name for name in methods if name.endswith("__") and name not in _NOT_OPERATORS]
    names = [*vars(cls), *own_annotations(cls), *assigned_names(cls)]
    return [name for name in names if not name.startswith("_") or name in operators]
