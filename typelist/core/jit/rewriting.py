"""Lowered code that does the same as other code, and compiles better."""

from ..recursion import finish
from ..run.definitions import Definition, definition_of
from ..run.lowering import Lowering
from ..terms import BOUND, BRANCH, CLOSURE, FALSE, SLOT, TRUE, VARIABLE, Term, Value, is_term, is_value


def bare_call(definition: Definition, count: int) -> Value:
    """The code for `apply` of a bare template to `count` arguments, which are its slots."""
    variables = [VARIABLE.term((index,)) for index in range(count)]
    args = definition.complete(tuple(variables[: definition.arity]))
    return finish(Lowering(None, variables).lower(definition.term(args)))


def applied_code(function: Value, count: int) -> Value | None:
    """The code for `apply` of a function that captures nothing to `count` arguments; or else None."""
    if definition := definition_of(function):
        return bare_call(definition, count)
    is_plain = is_term(function, CLOSURE) and len(function.args) == 1 and 0 < function.args[0].arity <= count
    return function.args[0].body if is_plain else None


def nested(branch: Term) -> Term | None:
    """`if_[and_[A, B], X, Y]` as `if_[A, if_[B, X, Y], Y]`, so that X can use what B has computed.

    `or_` and `not_` are nested in the same way. It gives None if that would write some work out twice.
    """
    condition, then, otherwise, operation = branch.args
    if not is_term(condition, BRANCH):
        return None
    first, *ways, first_operation = condition.args
    settled = {TRUE: then, FALSE: otherwise}
    repeats_only_values = any(way in settled and _takes_no_work(settled[way]) for way in ways)
    if set(ways) != {TRUE, FALSE} and not repeats_only_values:
        return None
    ways = [
        settled[way] if way in settled else BRANCH.term((way, then, otherwise, operation)) for way in ways
    ]
    return BRANCH.term((first, *ways, first_operation))


def _takes_no_work(code: Value) -> bool:
    return is_value(code) or code.head is SLOT or code.head is BOUND
