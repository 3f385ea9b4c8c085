"""`is_valid`: trying an expression, and remembering how it went."""

from __future__ import annotations

from .definitions import Definition
from .errors import LimitError, TemplateError
from .interpreter import interpreter
from .kernel import Kernel
from .lowering import Lowering
from .patterns import spread_index
from .terms import CLOSURE, FALSE, TRUE, Arguments, Head, Term, Value, is_term

#: Its memo has the answer for each expression that was tried, as a closure with no arguments.
_TRIED = Head("is_valid")


def _lower(lowering: Lowering, definition: Definition, args: Arguments) -> Value:
    if spread_index(args) is not None:
        return lowering.call(definition, args)
    return definition.term((lowering.delayed(args[0]),))


def _run(args: Arguments) -> Value:
    (expression,) = args
    if not is_term(expression, CLOSURE) or expression.args[0].arity:
        return TRUE  # it was passed as a value, so it has been evaluated already
    answer = _TRIED.memo.get(args)
    if answer is None:
        answer = _TRIED.memo[args] = TRUE if _succeeds(expression) else FALSE
    return answer


def _succeeds(expression: Term) -> bool:
    try:
        interpreter.run_closure(expression.args, ())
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
    return next((expression for expression in failed if _succeeds(expression)), None)


is_valid = Kernel(_run, _lower)
