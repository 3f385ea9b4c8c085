"""The kernel operations that answer a question about a class or a function."""

from collections.abc import Iterable
from typing import Any

from ..core.display import brief
from ..core.errors import TemplateError, expected
from ..core.hints.shapes import ELLIPSIS, Entry, is_constant
from ..core.jit.evaluator import value_of
from ..core.terms import FALSE, TRUE, Term, Value, constant, is_term, list_from
from ..tuples import pair
from .assignability import structure, subtyping
from .assignability.undecided import Undecided
from .classes import generics, record_fields
from .classes.standard_generics import UNKNOWN
from .hints import callables
from .kernel_operations import entries_in


def _as_map(entries: Iterable[Entry]) -> Value:
    return list_from([pair.__definition__.value((constant(name), value)) for name, value in entries])


def is_assignable(source: Value, target: Value) -> Value:
    for side in source, target:
        if type(side) is Term and not (side.head.is_python_type or is_constant(side)):
            raise expected("is_assignable", "one of Python's own types", side)
    return TRUE if subtyping.is_assignable(source, target) else FALSE


def arguments_as(of: Value, written: Value) -> Value:
    base, given = generics.generic_and_arguments(written)
    if not isinstance(base, type) or set(given) - {Any, ELLIPSIS}:  # a strict checker wants a subscript
        raise expected("arguments_as", "a class, bare or with only Any as arguments, as the base", written)
    try:
        found = structure.inherited_arguments(structure.normal_form(of), base)
    except Undecided as error:
        raise TemplateError(f"the answer depends on {error.problem}", "arguments_as") from None
    if found is None:
        raise TemplateError(f"{brief(of)} is not derived from {brief(base)}", "arguments_as")
    if any(is_term(arg, UNKNOWN) for arg in found):
        raise TemplateError(f"only a stub has the arguments of {brief(of)} as {brief(base)}", "arguments_as")
    return list_from([value_of(arg) for arg in found if arg is not structure.NO_ITEMS])


def members(enum: Value) -> Value:
    found = record_fields.facts_and_arguments(enum)[0].members()
    if found is None:
        raise expected("members", "an Enum", enum)
    return _as_map(found)


def _signature(operation: str, function: Value) -> tuple[list[Entry], Value]:
    """The parameters and the result of anything that can be called."""
    of = structure.plain(function)
    of = of if callables.signature_parts(of) else structure.normal_form(of)
    facts, args = record_fields.facts_and_arguments(of)
    parts = callables.signature_parts(of) or callables.signature_parts(value_of(facts.call_signature(args)))
    if parts is None:
        raise expected(operation, "the type of a function", function)
    return parts


def parameters(function: Value) -> Value:
    return _as_map(_signature("parameters", function)[0])


def return_type(function: Value) -> Value:
    return _signature("return_type", function)[1]


def as_callable(cells: Value, result: Value) -> Value:
    entries = entries_in("as_callable", cells)
    if problem := callables.misplaced(entries):
        raise TemplateError(problem, "as_callable")
    return callables.signature(entries, result)
