"""One evaluation from start to end: its turn, its budget and its errors.

It changes no setting of the process, so no other thread can tell that it is running.
"""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from ..errors import LimitError, TemplateError
from ..terms import Value
from . import turns
from .chains import explain
from .limits import Budget, meter

#: Compiled code may nest this many calls on Python's stack. Deeper ones wait in a list.
MOST_ROOM = 700
#: Frames that are left free for compiling, for forward references and for imports.
RESERVED_FRAMES = 200


def run(work: Callable[[Value], Any], expression: Value) -> Any:
    """`work(expression)`, as one evaluation."""
    if turns.is_mine():  # a forward reference or a hook evaluates something itself
        return work(expression)
    budget = None
    try:
        turns.take()
        budget = Budget()
        meter.start(budget)
        return _run_explained(work, expression, budget)
    finally:
        try:
            _finish(budget)
        except BaseException:  # Ctrl-C cut the tidying short
            _finish(budget)
            raise


def room_on_stack() -> int:
    """How many calls compiled code may nest from here, within the program's recursion limit."""
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        depth, frame = depth + 1, frame.f_back
    # Each frame is counted twice, since a C function that called it may also count towards the limit.
    return min(sys.getrecursionlimit() - 2 * depth - RESERVED_FRAMES, MOST_ROOM)


def _finish(budget: Budget | None) -> None:
    """End the evaluation and give up the turn. If Ctrl-C interrupts this, it is safe to call it again."""
    if budget is not None and turns.is_mine():
        budget.waiting.clear()
        budget.items = ()
        budget.scope.keep()
    turns.give_up()


def _run_explained(work: Callable[[Value], Any], expression: Value, budget: Budget) -> Any:
    """Do the work. Python's own errors of depth and memory become a `LimitError`, and each gets its chain."""
    try:
        return work(expression)
    except (TemplateError, RecursionError, MemoryError) as failure:
        if isinstance(failure, RecursionError):
            error: TemplateError = LimitError("a type is nested too deeply for Python's stack", "memory")
        else:
            error = failure if isinstance(failure, TemplateError) else budget.exceeded("memory")
        explain(error, failure.__traceback__, expression)
        failure.__traceback__ = None
    if isinstance(error, LimitError):
        budget.items = ()
        budget.scope.free()  # or each runaway would leave its gigabyte behind
    raise error
