"""A `typing` object becomes a term."""

from __future__ import annotations

import typing
from collections.abc import Callable
from enum import Enum
from types import UnionType
from typing import Any, get_origin

import typing_extensions

from ..errors import TemplateError
from ..expressions import CONSTANT_TYPES, read
from ..terms import Arguments, Term, Value, constant, is_term
from . import aliases, literals
from .shapes import (
    ANNOTATED,
    GENERIC,
    NEVER,
    NOT_REQUIRED,
    OPEN,
    READ_ONLY,
    UNION,
    UNPACK,
    generic,
    is_constant,
    opaque,
    unpacked_by,
)

Namespace = dict[str, Any] | None

_TYPING_MODULES = ("typing", "typing_extensions", "types", "collections.abc")
_UNPACK = (typing.Unpack, typing_extensions.Unpack)
_QUALIFIERS = {typing_extensions.NotRequired: NOT_REQUIRED, typing_extensions.ReadOnly: READ_ONLY}


def read_ordinary(thing: Any, namespace: Namespace) -> Value:
    """The term for what is neither a class, a constant nor an expression of the notation."""
    if isinstance(thing, typing.ForwardRef):
        return read(thing.__forward_arg__, namespace)
    if aliases.is_alias(thing):
        return aliases.read_bare(thing)
    if thing is typing.Never or thing is typing.NoReturn:
        return NEVER
    origin: Any = get_origin(thing)
    if origin is None or isinstance(thing, typing.ParamSpecArgs | typing.ParamSpecKwargs):
        if thing is ... or type(thing).__module__ in _TYPING_MODULES:
            return opaque(thing)
        raise TemplateError(f"expected a type or a constant, got {repr(thing)[:80]}")
    if not hasattr(thing, "__args__"):  # a bare `typing.List`
        return origin
    if origin is typing.Literal:
        return _read_literal(thing.__args__, namespace)
    if origin is typing_extensions.Annotated or origin is typing.Annotated:
        notes = [_read_metadata(note) for note in thing.__metadata__]
        return ANNOTATED.term((read(thing.__origin__, namespace), *notes))
    term = _subscripted(origin, thing.__args__, namespace)
    return generic(UNPACK, (term,)) if getattr(thing, "__unpacked__", False) else term


def _read_literal(written: tuple[Any, ...], namespace: Namespace) -> Value:
    members = [constant(it) if isinstance(it, CONSTANT_TYPES) else read(it, namespace) for it in written]
    head = UNION if all(map(is_constant, members)) else literals.Literal.__definition__
    return head.term(tuple(members))


def _subscripted(origin: Any, written: tuple[Any, ...], namespace: Namespace) -> Value:
    args = _read_arguments(written, namespace)
    if origin is typing.Union or origin is UnionType:
        return UNION.term(args)
    if aliases.is_alias(origin):
        return aliases.read_call(origin, args)
    if origin is typing_extensions.Required or origin is typing.Final:
        return args[0]
    if origin in _QUALIFIERS:
        return _QUALIFIERS[origin].term(args)
    if origin is Callable and _is_parameter_list(written[0]):
        return OPEN.term((origin, *args))
    if isinstance(origin, type):
        pending = vars(origin).get("__pending__")  # an `Eval[...]` that waits for its type variables
        return pending(args) if pending else generic(origin, args)
    return generic(UNPACK if origin in _UNPACK else opaque(origin), args)


def _read_arguments(written: tuple[Any, ...], namespace: Namespace) -> Arguments:
    args: list[Value] = []
    for item in written:
        arg = opaque(item) if type(item) is tuple else read(item, namespace)  # a tuple fills a ParamSpec
        inner: Value = unpacked_by(arg)
        if is_term(inner, GENERIC) and inner.args[0] is tuple:
            args.extend(inner.args[1:])
        else:
            args.append(arg)
    return tuple(args)


def _is_parameter_list(written: object) -> bool:
    return isinstance(written, typing.ParamSpec) or get_origin(written) is typing.Concatenate


def _read_metadata(note: Any) -> Value:
    """Constants, classes and expressions are open to patterns. Any other object is kept as it is."""
    if note is None or type(note) in (int, bool, str, bytes) or isinstance(note, Enum):
        return constant(note)
    is_pack = getattr(note, "__typing_is_unpacked_typevartuple__", False) is True
    if is_pack or isinstance(note, Term | typing.TypeVar | type):
        return read(note)
    return opaque(note)
