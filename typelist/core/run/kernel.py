"""The shape of a kernel operation, and the checks that the interpreter and the compiler share."""

from collections.abc import Callable
from typing import Any

from ..errors import TemplateError, expected
from ..terms import FALSE, TRUE, Arguments, Value
from .meter import check_budget, hasten_checkpoint

#: A tuple of more arguments than this is charged to the budget as it is made.
LONG_PACK = 100
MOST_ARGUMENTS = 10_000_000  # more in one call is taken for a runaway
#: One operation on a long list or a wide union can take a second, so only a few run between checkpoints.
STEPS_PER_OPERATION = 100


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
        is_plain = type(self) is Kernel and lower is None and not is_spelling
        self.run = _hastening(run) if is_plain else run
        self.lower = lower


def _hastening(run: Callable[..., Value]) -> Callable[..., Value]:
    """The operation, made to bring the next checkpoint nearer at each call."""

    def hastening(args: Arguments) -> Value:
        hasten_checkpoint(STEPS_PER_OPERATION)
        return run(args)

    return hastening


class Control(Kernel):
    """A kernel operation that evaluates something itself. Its `run` takes `(interpreter, args, room)`."""

    __slots__ = ()


def truth(value: Value, operation: str) -> bool:
    if value is TRUE or value is FALSE:
        return value is TRUE
    if type(value) is int:
        return value != 0
    raise expected(operation, "a boolean or an integer as a condition", value)


def integer(value: Value, operation: str, wanted: str = "an integer") -> int:
    """A boolean counts as 0 or 1, as in C."""
    if type(value) is int:
        return value
    if value is TRUE or value is FALSE:
        return int(value is TRUE)
    raise expected(operation, wanted, value)


def spread(args: Arguments) -> Arguments:
    """Arguments that a `*Ts` went into. A runaway can double them each step, so long ones are checked."""
    if len(args) > LONG_PACK:
        if len(args) > MOST_ARGUMENTS:
            raise TemplateError(f"more than {MOST_ARGUMENTS:,} arguments; is this a runaway?")
        check_budget(args.__sizeof__())
    return args
