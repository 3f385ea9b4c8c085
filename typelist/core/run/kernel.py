"""The shape of a kernel operation, and the checks that the interpreter and the compiler share."""

from collections.abc import Callable
from typing import Any

from ..display import brief
from ..errors import TemplateError, expected
from ..terms import CLOSURE, FALSE, TRUE, Arguments, Value
from .limits import meter

#: Copying more arguments than this is slow enough that the budget cannot wait for the next checkpoint.
LONG_PACK = 1000
MOST_ARGUMENTS = 10_000_000  # more in one call is taken for a runaway


class Kernel:
    """An operation in plain Python, given to a template as `_kernel=`.

    `run` takes a tuple of values. An operation that must not evaluate all of its arguments also has
    `lower`, which rewrites it; its `run` then serves only when it is passed bare, as a function.
    One that `is_spelling`, such as `list_of`, is only a way to write a value. If its arguments are values,
    it runs as soon as it is subscripted.
    """

    __slots__ = ("is_spelling", "lower", "run")

    def __init__(
        self,
        run: Callable[..., Value],
        lower: Callable[[Any, Any, Arguments], Value] | None = None,
        *,
        is_spelling: bool = False,
    ) -> None:
        self.is_spelling = is_spelling
        self.run = run
        self.lower = lower


class Control(Kernel):
    """A kernel operation that evaluates something itself. Its `run` takes `(interpreter, args, room)`."""

    __slots__ = ()


def truth(value: Value, operation: str) -> bool:
    if value is TRUE or value is FALSE:
        return value is TRUE
    if type(value) is int:
        return value != 0
    raise expected(operation, "a boolean or an integer as a condition", value)


def spread(args: Arguments) -> Arguments:
    """Arguments that a `*Ts` went into. A runaway can double them each step, so long ones are checked."""
    if len(args) > LONG_PACK:
        if len(args) > MOST_ARGUMENTS:
            raise TemplateError(f"more than {MOST_ARGUMENTS:,} arguments; is this a runaway?")
        meter.budget.check_time_and_memory()
    return args


def too_few_arguments(closure: Arguments, args: Arguments) -> TemplateError:
    function, needed = brief(CLOSURE.value(closure)), closure[0].arity
    return TemplateError(f"{function} has a placeholder for argument {needed}, but was given {len(args)}")
