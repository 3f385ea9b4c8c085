"""One evaluation from start to end: its turn, its budget and its errors.

It changes no setting of the process, so no other thread can tell that it is running.
"""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from ..errors import LimitError, TemplateError, own_frames_hidden
from ..locks import without_building
from ..terms import Value
from .chains import explain
from .meter import meter
from .resources import evaluator_lock
from .resources.budget import Budget
from .resources.leftovers import leftovers

#: Compiled code may nest this many calls on Python's stack. Deeper ones wait in a list.
MOST_ROOM = 700
#: Frames that are left free for compiling, for forward references and for imports.
RESERVED_FRAMES = 200


def run(work: Callable[[Value], Any], expression: Value) -> Any:
    """`work(expression)`, as one evaluation."""
    if evaluator_lock.is_mine():  # a forward reference or a hook evaluates something itself
        return work(expression)
    try:
        return evaluator_lock.in_turn(lambda: _run_in_turn(work, expression))
    except (TemplateError, KeyboardInterrupt):
        with own_frames_hidden:  # entered only on an error, to keep short evaluations quick
            raise


def unlocked(work: Callable[[], Any]) -> Any:
    """Call something that may import a module, with none of the evaluator's locks.

    Another thread may be importing that module already, and need those locks to finish.
    """
    if not evaluator_lock.is_mine():
        return without_building(work)
    leftovers.skip_evaluation()
    return without_building(lambda: meter.budget.give_way(work))


def room_on_stack() -> int:
    """How many calls compiled code may nest from here, within the program's recursion limit."""
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        depth, frame = depth + 1, frame.f_back
    # Each frame is counted twice, since a C function that called it may also count towards the limit.
    return min(sys.getrecursionlimit() - 2 * depth - RESERVED_FRAMES, MOST_ROOM)


def _run_in_turn(work: Callable[[Value], Any], expression: Value) -> Any:
    """Do the work. Python's own errors of depth and memory become a `LimitError`, and each gets its chain."""
    leftovers.tidy()
    budget = Budget()
    try:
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
            budget.scope.free()  # or each runaway would leave its gigabyte behind
        raise error
    finally:
        leftovers.add_evaluation(budget.estimate_bytes())
        budget.end()
