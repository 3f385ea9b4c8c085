"""The fields of a TypedDict, dataclass or NamedTuple."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Sequence
from typing import Annotated, Any, Required, TypeVarTuple, get_args, get_origin

from typing_extensions import (
    ReadOnly,
    get_original_bases,
    get_type_hints,
    is_typeddict,
)

from ..errors import TemplateError
from ..jit.evaluator import value_of
from ..run.substitution import bind, substitute, variables_in
from ..terms import VARIABLE, Arguments, Term, Value, is_term
from .reading import default_of, read
from .shapes import GENERIC, TYPED_DICT, Entry, entries_of, qualified


def entries_in(record: Value) -> Sequence[Entry] | None:
    """The fields, in the order of their declaration, or None if it is not a record."""
    if is_term(record, TYPED_DICT):
        return entries_of(record)
    cls, args = (record.args[0], record.args[1:]) if is_term(record, GENERIC) else (record, ())
    if not isinstance(cls, type):
        return None
    if "__entries__" in vars(cls):  # a stand-in
        ask = vars(cls)["__entries__"]
        entries = ask(args) if ask else None
    else:
        entries = _declared_entries(cls, args)
    return None if entries is None else [(name, value_of(term)) for name, term in entries]


def _declared_entries(cls: Any, args: Arguments) -> list[Entry] | None:
    names = _field_names(cls)
    if names is None:
        return None
    hints, bindings = _hints(cls), _bindings(cls, args)
    inherited = _inherited(cls, bindings)
    entries = []
    for name in names:
        hint = hints.get(name, Any)
        term = read(hint)
        has_variables_of_base = name in inherited and variables_in((term,))
        term = inherited[name] if has_variables_of_base else substitute(term, bindings)
        # A TypedDict cannot see `Required` in an annotation that is a string.
        is_required = name not in getattr(cls, "__optional_keys__", ()) or _says_required(hint)
        entries.append((name, qualified(term, is_required=is_required)))
    return entries


def _field_names(cls: Any) -> list[str] | None:
    if is_typeddict(cls):
        return list(cls.__annotations__)
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    return list(cls._fields) if issubclass(cls, tuple) and hasattr(cls, "_fields") else None


def _hints(cls: type) -> dict[str, Any]:
    own_names = {thing.__name__: thing for thing in (cls, *getattr(cls, "__type_params__", ()))}
    try:
        try:
            return get_type_hints(cls, include_extras=True)
        except NameError:  # a class that is local to a function may still name itself
            return get_type_hints(cls, localns=own_names, include_extras=True)
    except (NameError, AttributeError, SyntaxError, TypeError) as error:
        raise TemplateError(f"cannot read the annotations of {cls.__name__}: {error}", "fields") from None


def _bindings(cls: type, args: Arguments) -> dict[Term, Value]:
    """What the class's type variables stand for. Without arguments, each is its default, or `Any`."""
    parameters = getattr(cls, "__parameters__", ())
    variables = [VARIABLE.term((parameter,)) for parameter in parameters]
    if args:
        return bind(variables, args, cls)
    bindings: dict[Term, Value] = {}
    for variable, parameter in zip(variables, parameters, strict=True):
        default = default_of(parameter, {})
        unknown = () if type(parameter) is TypeVarTuple else Any
        bindings[variable] = unknown if default is None else substitute(default, bindings)
    return bindings


def _inherited(cls: type, bindings: dict[Term, Value]) -> dict[str, Value]:
    """The fields that come from its bases, with the arguments that it gives them."""
    inherited: dict[str, Value] = {}
    for base in reversed(get_original_bases(cls)):
        origin = get_origin(base) or base
        if isinstance(origin, type) and _field_names(origin):
            args = substitute(read(base), bindings).args[1:] if origin is not base else ()
            inherited.update(_declared_entries(origin, args) or ())
    own = () if is_typeddict(cls) else inspect.get_annotations(cls)  # a TypedDict copies those of its bases
    return {name: term for name, term in inherited.items() if name not in own}


def _says_required(hint: object) -> bool:
    origin = get_origin(hint)
    return origin is Required or (origin in (Annotated, ReadOnly) and _says_required(get_args(hint)[0]))
