"""Reading what the user wrote: Python objects in a subscript become terms."""

from __future__ import annotations

import sys
from enum import Enum
from typing import Any, ClassVar, Literal, TypeVar, TypeVarTuple

from .errors import TemplateError
from .terms import (
    CONSTANT,
    OPAQUE,
    QUOTED,
    SPREAD,
    VARIABLE,
    Arguments,
    Term,
    Value,
    constant,
    empty_list,
    is_term,
    is_value,
    list_from,
)

_LiteralAlias: Any = type(Literal[0])
_TYPING_MODULES = ("typing", "typing_extensions", "types", "collections.abc")


class StandIn:
    """A class that stands for a term: a placeholder, or a class derived from an expression."""

    __term__: ClassVar[Term]


class Quotation:
    """A forward reference, with the globals of the code that wrote it."""

    __slots__ = ("namespace", "text")

    def __init__(self, text: str, namespace: dict[str, Any] | None) -> None:
        self.text = text
        self.namespace = namespace


def read(written: object, namespace: dict[str, Any] | None = None) -> Value:
    """The term for one argument of a subscript. `namespace` is where quoted names are looked up."""
    thing: Any = written
    kind = type(thing)
    if kind is Term:
        is_boxed_int = thing.head is CONSTANT and thing.args[0] is int
        return thing.args[1] if is_boxed_int else thing
    if kind is TypeVar:
        return VARIABLE.term((thing,))
    if kind is int:
        return thing
    if issubclass(kind, type):
        if issubclass(thing, StandIn):
            return thing.__term__
        return empty_list if issubclass(thing, empty_list) else thing  # a named list may be empty
    if kind is _LiteralAlias and len(thing.__args__) == 1:
        return constant(thing.__args__[0])
    if kind is str:
        return QUOTED.term((Quotation(thing, namespace),))
    if kind is list:
        return list_from([read(item, namespace) for item in thing])
    if thing is None or isinstance(thing, bool | bytes | Enum):
        return constant(thing)
    if getattr(thing, "__typing_is_unpacked_typevartuple__", False):
        return SPREAD.term((VARIABLE.term(thing.__args__),))
    if kind is TypeVarTuple:
        raise TemplateError(f"{thing} stands for many types; write *{thing}")
    return _read_other(thing)


def _read_other(thing: object) -> Value:
    if thing is ... or (type(thing).__module__ in _TYPING_MODULES):
        try:
            return OPAQUE.value((thing,))
        except TypeError:  # it cannot be hashed
            pass
    raise TemplateError(f"expected a type or a constant, got {repr(thing)[:80]}")


def read_subscript(subscript: object) -> Arguments:
    """The arguments in `name[subscript]`. Call it straight from the method that was given them."""
    args: list[Value] = []
    for item in subscript if type(subscript) is tuple else (subscript,):
        if type(item) is Term and item.head is not CONSTANT:  # the two common cases, without a call
            args.append(item)
        elif type(item) is TypeVar and (variable := VARIABLE.terms.get((item,))) is not None:
            args.append(variable)
        else:
            args.append(read(item, sys._getframe(2).f_globals))
    return tuple(args)


def variables_in(terms: Arguments) -> list[Term]:
    """The variables of these terms, in the order of their first appearance."""
    found: dict[Term, None] = {}
    pending = list(reversed(terms))
    while pending:
        term = pending.pop()
        if is_term(term, VARIABLE):
            found[term] = None
        elif not is_value(term):
            pending.extend(reversed(term.args))
    return list(found)


def substitute(term: Value, bindings: dict[Term, Value]) -> Value:
    """`term` with its variables replaced. The variable of a `*Ts` is bound to a tuple."""
    if is_value(term):
        return term
    if term.head is VARIABLE:
        return bindings.get(term, term)
    args: list[Value] = []
    for arg in term.args:
        if is_term(arg, SPREAD) and arg.args[0] in bindings:
            args.extend(bindings[arg.args[0]])
        else:
            args.append(substitute(arg, bindings))
    complete = getattr(term.head, "complete", None)
    if complete and not any(is_term(arg, SPREAD) for arg in args):  # a `*Ts` had hidden their number
        return term.head.term(complete(tuple(args)))
    return term.head.term(tuple(args))
