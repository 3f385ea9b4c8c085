"""The two operations that take their argument unevaluated, as a closure with no arguments.

`is_valid` evaluates it, and remembers whether that failed. `in_unit` frees all but its result.
"""

from ..errors import LimitError, TemplateError
from ..recursion import Steps
from ..run.definitions import Definition
from ..run.interpreter import Interpreter
from ..run.kernel import Control
from ..run.lowering import Lowering
from ..run.patterns import spread_index
from ..run.resources.units import Scope
from ..terms import CLOSURE, FALSE, TRUE, Arguments, Head, Term, Value, is_term

#: Its memo has the answer for each expression that was tried, as a closure with no arguments.
TRIED = Head("is_valid")


def _lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
    if spread_index(args) is not None:
        return (yield lowering.call(definition, args))
    return definition.term(((yield lowering.delayed(args[0])),))


def is_delayed(value: Value) -> bool:
    """Whether this is an unevaluated argument: a closure with no arguments."""
    return is_term(value, CLOSURE) and not value.args[0].arity


def succeeds(interpreter: Interpreter, expression: Term, room: int) -> Steps:
    """Whether a delayed expression has a result. A runaway, or a mistake in the source, is still an error."""
    try:
        yield interpreter.run_closure(expression.args, (), room)
    except TemplateError as error:
        if isinstance(error, LimitError) or error._is_in_source:
            raise
        return False
    return True


def _run_is_valid(interpreter: Interpreter, args: Arguments, room: int) -> Steps:
    if not is_delayed(args[0]):
        return TRUE  # it was passed as a value, so it has been evaluated already
    answer = interpreter.recall(TRIED, args)
    if answer is None:
        answer = TRUE if (yield succeeds(interpreter, args[0], room)) else FALSE
        interpreter.remember(TRIED, args, answer)
    return answer


def _run_in_unit(interpreter: Interpreter, args: Arguments, room: int) -> Steps:
    if not is_delayed(args[0]):
        return args[0]
    scope = Scope()
    try:
        return (yield interpreter.run_closure(args[0].args, (), room))
    finally:
        scope.free()


is_valid = Control(_run_is_valid, _lower)
in_unit = Control(_run_in_unit, _lower)
