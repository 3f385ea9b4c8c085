"""The errors of a metaprogram, and the wording that they share."""

from __future__ import annotations

from itertools import pairwise
from types import FrameType, TracebackType

from .display import brief
from .locks import abandon, building
from .terms import CELL, Value, is_term


class TemplateError(TypeError):
    """An expression that is ill-formed or has no result.

    `operation` is what failed, `problem` says why, and `message` is the two in one line.
    `chain` holds the instantiations that led there, innermost first, a line each. `full_chain` also
    has those of the library's private helpers.

    >>> try:
    ...     evaluate(head[empty_list])
    ... except TemplateError as error:
    ...     print(error.message)
    head: expected a list with at least one item, got []
    """

    __module__ = "typelist"

    #: The template's own text is at fault, whatever its arguments, so `is_valid` lets the error through.
    _is_in_source = False
    #: If a quoted name was not defined: the name of the module, and that name.
    _undefined: tuple[str | None, str | None] | None = None
    #: The middle of a runaway's stack was dropped, so the chain cannot count the calls.
    _has_lost_calls = False

    def __init__(self, problem: str, operation: str | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.operation = operation
        self.chain: tuple[str, ...] = ()
        self.full_chain: tuple[str, ...] = ()

    @property
    def message(self) -> str:
        return f"{self.operation}: {self.problem}" if self.operation else self.problem

    def __str__(self) -> str:
        return "\n  ".join((self.message, *self.chain))


class LimitError(TemplateError):
    """An evaluation that ran out of `resource`: "steps", "seconds" or "memory".

    `allowance` is the limit that it passed, in words. It is None if no limit would have been enough.

    >>> try:
    ...     with limits(steps=1000):
    ...         evaluate(for_[0, true_, inc])
    ... except LimitError as error:
    ...     print(error.resource)
    steps
    """

    __module__ = "typelist"

    def __init__(self, problem: str, resource: str = "steps", *, allowance: str | None = None) -> None:
        super().__init__(problem)
        self.resource = resource
        self.allowance = allowance


def expected(operation: str, what: str, got: Value) -> TemplateError:
    return TemplateError(f"expected {what}, got {brief(got)}", operation)


def expected_list(operation: str, got: Value) -> TemplateError:
    if is_term(got, CELL):
        problem = f"expected a proper list, got the improper list {brief(got)}; organize[...] repairs it"
        return TemplateError(problem, operation)
    return expected(operation, "a list", got)


def needs_itself(call: str) -> LimitError:
    return LimitError(f"{call} needs the result of itself, so it has none")


def reraise_if_from_signal(error: Exception) -> None:
    """Call it on catching whatever a user's code may raise. A signal handler's error is not that code's.

    A handler is known by its arguments: the signal's number, and then the frame that it interrupted.
    """
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        caller, trace = trace.tb_frame, trace.tb_next
        args = _arguments_of(trace.tb_frame)
        if any(isinstance(number, int) and frame is caller for number, frame in pairwise(args)):
            raise error


def _arguments_of(frame: FrameType) -> list[object]:
    """Its variables in order, with `*args` spread out."""
    values = [frame.f_locals.get(name) for name in frame.f_code.co_varnames]
    return [item for value in values for item in (value if type(value) is tuple else (value,))]


class _OwnFramesHidden:
    """Wraps each public entry point, so that a traceback ends at the user's own line.

    After Ctrl-C it also makes sure that no lock is left held, and that the program can carry on.
    """

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if error is not None and isinstance(error, TemplateError | KeyboardInterrupt):
            error.__traceback__ = None
            if isinstance(error, KeyboardInterrupt):
                abandon(building)
                # Before 3.14, an interrupt that leaves an `eval` of text is marked as unhandled, and the
                # process dies of it at exit even if it is caught. The next such `eval` clears the mark.
                eval("None")


own_frames_hidden = _OwnFramesHidden()
