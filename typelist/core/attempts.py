"""The operations that take an expression as it stands, and evaluate it in a way of their own.

`is_valid` tries it, and remembers how it went. `in_unit` keeps nothing of it but the result.
"""

from __future__ import annotations

from collections.abc import Callable

from .definitions import Definition
from .errors import LimitError, TemplateError
from .interpreter import interpreter
from .kernel import Kernel
from .lowering import Lowering
from .patterns import spread_index
from .terms import CLOSURE, FALSE, TRUE, Arguments, Head, Term, Value, is_term
from .units import Scope

#: Its memo has the answer for each expression that was tried, as a closure with no arguments.
_TRIED = Head("is_valid")


def _lower(lowering: Lowering, definition: Definition, args: Arguments) -> Value:
    if spread_index(args) is not None:
        return lowering.call(definition, args)
    return definition.term((lowering.delayed(args[0]),))


def _run_is_valid(args: Arguments) -> Value:
    (expression,) = args
    if not is_delayed(expression):
        return TRUE  # it was passed as a value, so it has been evaluated already
    answer = _TRIED.memo.get(args)
    if answer is None:
        answer = _TRIED.memo[args] = TRUE if succeeds(expression) else FALSE
    return answer


def is_delayed(value: Value) -> bool:
    """Whether this is an expression that was put off, as a closure with no arguments."""
    return is_term(value, CLOSURE) and not value.args[0].arity


def succeeds(
    expression: Term, run_closure: Callable[[Arguments, Arguments], Value] = interpreter.run_closure
) -> bool:
    """Whether a delayed expression has a result. A runaway, or a mistake in the source, is still an error."""
    try:
        run_closure(expression.args, ())
    except TemplateError as error:
        if isinstance(error, LimitError) or error._is_in_source:
            raise
        return False
    return True


def newly_valid() -> Term | None:
    """An expression that was found invalid, and no longer is.

    The others need no second try: all the results that they rest on are remembered, and so protected.
    """
    failed = [expression for (expression,), answer in _TRIED.memo.items() if answer is FALSE]
    return next((expression for expression in failed if succeeds(expression)), None)


def _run_in_unit(args: Arguments) -> Value:
    (expression,) = args
    if not is_delayed(expression):
        return expression
    scope = Scope()
    try:
        return interpreter.run_closure(expression.args, ())
    finally:
        scope.free()


is_valid = Kernel(_run_is_valid, _lower)
in_unit = Kernel(_run_in_unit, _lower)
