"""Reading what the user wrote: Python objects in a subscript become terms."""

from __future__ import annotations

import sys
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, TypeVarTuple

from .errors import TemplateError, brief
from .terms import (
    CONSTANT,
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

if TYPE_CHECKING:
    from collections.abc import Callable

_LiteralAlias: Any = type(Literal[0])

#: What a `Literal[...]` holds, when there is nothing in it to compute.
CONSTANT_TYPES = (int, str, bytes, Enum, type(None))

#: Reads `list[int]` and the rest of Python's own types. That needs the evaluator, so `protocols` sets it.
read_ordinary: Callable[[Any, dict[str, Any] | None], Value]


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
        if issubclass(thing, StandIn) or (kind is not type and "__term__" in vars(thing)):
            return thing.__term__
        return empty_list if issubclass(thing, empty_list) else thing  # a named list may be empty
    if kind is _LiteralAlias and len(thing.__args__) == 1 and isinstance(thing.__args__[0], CONSTANT_TYPES):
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
    return read_ordinary(thing, namespace)  # noqa: F821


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


def bind(variables: list[Term], args: Arguments, generic: Value) -> dict[Term, Value]:
    """The bindings for `generic[*args]`. A pack takes the arguments that the others leave."""
    packs = [variable for variable in variables if type(variable.args[0]) is TypeVarTuple]
    if packs and len(args) >= len(variables) - 1:
        start = variables.index(packs[0])
        end = start + len(args) - len(variables) + 1
        args = (*args[:start], args[start:end], *args[end:])
    if len(args) != len(variables) or len(packs) > 1:
        problem = f"{brief(generic)} has {len(variables)} type variables to fill, got {len(args)} arguments"
        raise TemplateError(problem)
    return dict(zip(variables, args, strict=True))


def substitute(term: Value, bindings: dict[Term, Value]) -> Value:
    """`term` with its variables replaced. The variable of a `*Ts` is bound to a tuple."""
    if is_value(term):
        return term
    done = dict(bindings)
    pending = [term]  # a stack of its own, since a long list is a deep term
    while pending:
        if pending[-1] in done:
            pending.pop()
        elif waiting := [arg for arg in pending[-1].args if not is_value(arg) and arg not in done]:
            pending += waiting
        else:
            part = pending.pop()
            done[part] = _rebuilt(part, done, bindings)
    return done[term]


def _rebuilt(term: Term, done: dict[Term, Value], bindings: dict[Term, Value]) -> Value:
    args: list[Value] = []
    for arg in term.args:
        if is_term(arg, SPREAD) and arg.args[0] in bindings:
            args.extend(bindings[arg.args[0]])
        else:
            args.append(arg if is_value(arg) else done[arg])
    complete = getattr(term.head, "complete", None)
    if complete and not any(is_term(arg, SPREAD) for arg in args):  # a `*Ts` had hidden their number
        return term.head.term(complete(tuple(args)))
    return term.head.term(tuple(args))
