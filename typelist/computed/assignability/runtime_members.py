"""The attributes and methods of a real class, as a checker sees them. What Python cannot see is `UNKNOWN`."""

from __future__ import annotations

import dis
import inspect
import re
import typing
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from types import FunctionType, NoneType, SimpleNamespace
from typing import Any

from ...core.errors import TemplateError
from ...core.hints import shapes
from ...core.hints.shapes import ANNOTATED, POSITIONAL_ONLY, VAR_POSITIONAL, bare, kind_of, opaque
from ...core.jit.evaluator import value_of
from ...core.run.substitution import substitute, variables_in
from ...core.terms import Arguments, Term, Value, is_term
from ..classes import generics
from ..classes.class_cache import remembered
from ..classes.generics import class_and_arguments
from ..classes.record_fields import facts_and_arguments, field_of
from ..classes.standard_generics import NAMES, SPECIAL_METHODS, has_stub, unknown
from ..hints import callables
from ..hints.field_hints import AnnotationReader, canonical, own_annotations
from ..hints.functions import parameters_and_result
from .declarations import (
    CONSTRUCTORS,
    GENERIC_METHOD,
    ORDERINGS,
    OWN_VARIABLE,
    Attribute,
    Method,
    is_special,
    unseen,
)

_PARTICULAR_ERRORS = (UnicodeError, SyntaxError, BaseExceptionGroup)  # the others take any arguments
_DECORATORS = (classmethod, staticmethod, property, cached_property)
_QUALIFIER = r"""(?:ForwardRef\()?['"\s]*(?:[\w.]*Annotated\[)?(?:\w+\.)*(ClassVar|Final)\b(\[)?"""


class Lookup:
    """One member of an instance of a class."""

    def __init__(self, instance: Value, name: str) -> None:
        self.instance, self.name = instance, name
        self.cls, self.args = class_and_arguments(instance)

    def member(self) -> Attribute | Method | None:
        # `object` has the orderings only at run time.
        bases = [base for base in self.cls.__mro__ if base is not object or self.name not in ORDERINGS]
        for base in bases:
            if self.name in own_annotations(base):
                return self._annotated(base)
            if hasattr(vars(base).get(self.name), "__get__"):
                return self._descriptor(base, vars(base)[self.name])
            if self.name in vars(base) and (is_special(self.name) or not self._is_annotated(bases)):
                return self._unannotated(vars(base)[self.name])
        return self._undeclared(bases)

    def _is_annotated(self, bases: list[type]) -> bool:
        return any(self.name in own_annotations(base) for base in bases)

    def _reader(self, owner: type) -> AnnotationReader:
        return generics.reader_for(owner, self._arguments_as(owner) or ())

    def _arguments_as(self, base: type) -> Arguments | None:
        found = generics.arguments_as(self.cls, self.args, base)
        return None if found is None else generics.all_arguments(base, found)

    # Attributes

    def _annotated(self, owner: type) -> Attribute | Method:
        hint = own_annotations(owner)[self.name]
        qualifier, has_type = match.groups() if (match := re.match(_QUALIFIER, str(hint))) else (None, True)
        if not has_type:
            of = self._unannotated(vars(owner).get(self.name, ...)).type
        elif self.name in (facts_and_arguments(self.instance)[0].field_names() or ()):
            of = bare(field_of(self.instance, self.name).type)
            if self.name in (left_out := getattr(self.cls, "__left_out__", {})):  # by `WithFields`
                of = shapes.UNION.term((of, type(left_out[self.name])))
        else:
            of = value_of(canonical(self._read(hint, owner)))
            of = (of.args[0] if is_term(of, ANNOTATED) else of).args[1] if qualifier == "ClassVar" else of
        if hasattr(cls := class_and_arguments(of)[0], "__get__") and cls is not FunctionType:
            return unseen("is a descriptor")
        is_read_only = qualifier == "Final" or (not qualifier and _is_frozen(self.cls, self.name))
        return Attribute(of, is_read_only, qualifier == "ClassVar", is_in_class=bool(qualifier))

    def _read(self, hint: object, owner: type) -> Value:
        try:
            return self._reader(owner).read(hint)
        except NameError as error:
            raise TemplateError(str(error)) from None

    def _unannotated(self, value: object) -> Attribute:
        is_switched_off = value is None and is_special(self.name)  # as in `__hash__ = None`
        is_plain = is_switched_off or type(value) in (bool, int, float, str, bytes)
        return Attribute(
            type(value) if is_plain else unknown("has no annotation"), is_switched_off, is_in_class=True
        )

    def _undeclared(self, bases: list[type]) -> Attribute | Method | None:
        interface = SPECIAL_METHODS.get(self.name, (None, None))[1]
        if interface and self._arguments_as(interface):  # only the stub has it, as for `IO`
            return Method([self._standard_method(interface)], interface)
        if any(self.name in assigned_names(base) for base in bases):
            return Attribute(unknown("a method assigns; annotate it in the body of the class"))
        hooks = {base.__module__ for base in bases if "__getattr__" in vars(base)}
        is_dynamic = hooks - {"pydantic.main"} and not is_special(self.name)  # pydantic hides its own
        return Attribute(unknown("`__getattr__` may give")) if is_dynamic else None

    # Methods

    def _descriptor(self, owner: type, value: Any) -> Method:
        # Overloads are found by name, since a Protocol keeps no function for them.
        path = f"{owner.__qualname__}.{self.name}"
        named: Any = SimpleNamespace(__module__=owner.__module__, __qualname__=path)
        items: Any = typing.get_overloads(named) or [value]
        decorator = next((each.__name__ for each in _DECORATORS if isinstance(items[0], each)), "")
        if isinstance(value, property):
            items = [value.fget, *filter(None, [value.fset])]
        functions = (
            [value.func]
            if isinstance(value, cached_property)
            else [getattr(it, "__func__", it) for it in items]
        )
        return Method([self._signature(owner, function) for function in functions], owner, decorator)

    def _signature(self, owner: type, function: Any) -> Value:
        is_plain = inspect.isfunction(function)
        # Dataclasses and attrs generate the orderings with no annotations.
        is_generated = self.name in ORDERINGS and is_plain and function.__code__.co_filename.startswith("<")
        if not is_plain or (not own_annotations(function) and (has_stub(owner.__module__) or is_generated)):
            return self._standard_method(owner)
        if hasattr(function, "__wrapped__") or function.__qualname__.split(".")[-2:-1] == ["<locals>"]:
            return unknown("a decorator may have changed")
        reader = self._reader(owner)
        parameters, result = parameters_and_result(function, reader)
        term = callables.signature([self._as_passed(owner, function, *each) for each in parameters], result)
        variables = {variable: variable.args[0] for variable in variables_in((term,))}
        if any(isinstance(variable, typing.TypeVarTuple) for variable in variables.values()):
            return unknown("has a TypeVarTuple of its own")
        own = {key: _own_variable(variable, function, reader) for key, variable in variables.items()}
        term = value_of(substitute(term, own))
        return GENERIC_METHOD.term((term, *own.values())) if own else term

    def _as_passed(self, owner: type, function: Any, name: str, of: Value) -> tuple[str, Value]:
        """A parameter as callers see it. Those of an operator, and any `__name`, are positional only."""
        if kind_of(of) is VAR_POSITIONAL and bare(of) is Any:
            hint = self._reader(owner).resolve(own_annotations(function).get(name))
            if isinstance(hint, typing.TypeVar):  # only a written `Any` makes it stand for `...`
                return callables.parameter(name, ANNOTATED.term((Any, opaque(hint))), VAR_POSITIONAL)
        is_operator = is_special(self.name) and self.name not in ("__call__", *CONSTRUCTORS)
        if kind_of(of) is None and (is_operator or name.startswith(f"_{owner.__name__.lstrip('_')}__")):
            return callables.parameter(
                name, bare(of), POSITIONAL_ONLY, has_default=not shapes.unqualified(of)[1]
            )
        return name, of

    def _standard_method(self, owner: type) -> Value:
        is_error = issubclass(owner, BaseException) and not issubclass(owner, _PARTICULAR_ERRORS)
        if is_error and self.name == "__init__":
            return callables.signature([callables.parameter("args", object, VAR_POSITIONAL)], NoneType)
        text, base = SPECIAL_METHODS.get(self.name, (None, None))
        args = self._arguments_as(base) if base else ()
        is_narrower = self.name == "__contains__" and owner in (str, bytes, bytearray)
        if text is None or args is None or is_narrower:
            return unknown("has no annotations at run time")
        reader = generics.reader_for(base, args) if base else AnnotationReader({}, NAMES, {})
        return shapes.generic(Callable, [Any, *canonical(reader.read(text)).args[1:]])  # `Any` is for `self`


def _own_variable(variable: Any, function: Any, reader: AnnotationReader) -> Term:
    limits = [
        canonical(reader.read(each)) for each in (variable.__bound__ or object, *variable.__constraints__)
    ]
    return OWN_VARIABLE.term((opaque((function, variable)), *map(value_of, limits)))


@remembered
def assigned_names(cls: type) -> list[str]:
    """The attributes that its own methods assign, as in `self.name = name`."""
    functions = [inspect.unwrap(each) for each in vars(cls).values() if inspect.isfunction(each)]
    codes = [function.__code__ for function in functions if inspect.isfunction(function)]
    steps = [(code, pair) for code in codes for pair in pairwise(dis.get_instructions(code))]
    return [
        store.argval
        for code, (load, store) in steps
        if store.opname == "STORE_ATTR" and _last_loaded(load) in code.co_varnames[:1]
    ]


def _last_loaded(step: dis.Instruction) -> object:
    """Since Python 3.13, one instruction may load two variables."""
    return step.argval[-1] if type(step.argval) is tuple and step.argval else step.argval


def _is_frozen(cls: Any, name: str) -> bool:
    """Whether the class's library refuses assignments to this field."""
    options = [getattr(cls, holder, None) for holder in ("__dataclass_params__", "__struct_config__")]
    options.append(getattr(cls, "__pydantic_fields__", {}).get(name))
    return (
        any(getattr(each, "frozen", False) for each in options)
        or getattr(cls, "model_config", {}).get("frozen", False)
        or cls.__setattr__.__name__ == "_frozen_setattrs"  # attrs
        or (issubclass(cls, tuple) and name in getattr(cls, "_fields", ()))
    )
