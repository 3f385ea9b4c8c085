"""The type variables of an expression, and filling them in."""

from collections.abc import Callable
from typing import TypeVarTuple

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, each, finish
from ..terms import CONSTANT, SPREAD, VARIABLE, Arguments, Term, Value, is_term, is_value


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
