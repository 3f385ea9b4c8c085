"""Walking over the parts of a term, and replacing them: its type variables, above all."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TypeVarTuple

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, each, finish
from ..terms import CONSTANT, SPREAD, VARIABLE, Arguments, Term, Value, is_term, is_value

_ARGS = attrgetter("args")


def open_parts(terms: Sequence[Value], inside: Callable[[Term], Sequence[Value]] = _ARGS) -> list[Term]:
    """These terms and all the terms `inside` them, except values, in the order of their first appearance."""
    found: dict[Term, None] = {}
    pending = list(reversed(terms))
    while pending:
        term = pending.pop()
        if type(term) is Term and not term.is_value and term not in found:
            found[term] = None
            pending += reversed(inside(term))
    return list(found)


def variables_in(terms: Arguments) -> list[Term]:
    return [part for part in open_parts(terms) if part.head is VARIABLE]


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
    done = dict(bindings)

    def visit(part: Value) -> Value:
        return part if is_value(part) else done[part] if part in done else rebuild(part)

    def rebuild(part: Term) -> Steps:
        args: list[Value] = []
        for arg in part.args:
            is_pack = is_term(arg, SPREAD) and arg.args[0] in bindings
            args += bindings[arg.args[0]] if is_pack else [(yield visit(arg))]
        is_counted = not any(is_term(arg, SPREAD) for arg in args)  # a `*Ts` may have hidden their number
        done[part] = part.head.term(part.head.complete(tuple(args)) if is_counted else tuple(args))
        return done[part]

    return finish(visit(term))


def parts_in(whole: Value, is_atom: Callable[[Term], bool]) -> list[Value]:
    """The value and all the values in it, each once. An atom is listed, but not what is in it."""
    found, pending = {whole: None}, [whole]
    while pending:
        if _has_parts(part := pending.pop(), is_atom):
            new = [arg for arg in part.args if _is_part(arg) and arg not in found]
            pending += new
            found.update(dict.fromkeys(new))
    return list(found)


def rewritten(whole: Value, change: Callable[[Value], Value], is_atom: Callable[[Term], bool]) -> Value:
    """`whole` with `change` applied to it and to each value in it, innermost first, but not in an atom."""
    done: dict[Value, Value] = {}

    def visit(part: Value) -> Value:
        if not _is_part(part):
            return part
        if part in done:
            return done[part]
        return rebuild(part) if _has_parts(part, is_atom) else change(part)

    def rebuild(term: Term) -> Steps:
        args = yield from each(visit, term.args)
        done[term] = change(term if args == term.args else term.head.term(args))
        return done[term]

    return finish(visit(whole))


def _is_part(arg: object) -> bool:
    return type(arg) is Term or isinstance(arg, type)


def _has_parts(value: Value, is_atom: Callable[[Term], bool]) -> bool:
    return type(value) is Term and value.head is not CONSTANT and not is_atom(value)
