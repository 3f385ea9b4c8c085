"""One evaluation from start to end: its turn, its budget, the interpreter's settings, and its errors."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING, Any

from . import turns
from .budget import Budget, meter
from .errors import LimitError, TemplateError
from .terms import Value

if TYPE_CHECKING:
    from collections.abc import Callable

#: A frame, with what unwinding it takes. Depth has no limit of its own, only that of memory.
BYTES_PER_FRAME = 300
MOST_FRAMES = 2**31 - 1


class _Settings:
    """The recursion limit and the collector, changed while any thread evaluates.

    Terms form no cycles, so the collector would only walk the growing tables, again and again.
    """

    def __init__(self) -> None:
        self.budgets: set[Budget] = set()
        self.saved: tuple[int, bool] | None = None

    def change(self, budget: Budget) -> None:
        self.budgets.add(budget)
        self.saved = self.saved or (sys.getrecursionlimit(), gc.isenabled())
        gc.disable()
        frames = int(min(budget.limits["memory"] / BYTES_PER_FRAME, MOST_FRAMES))
        sys.setrecursionlimit(max(frames, sys.getrecursionlimit()))

    def restore(self, budget: Budget) -> None:
        self.budgets.discard(budget)
        if self.saved and not self.budgets:
            recursion_limit, was_collecting = self.saved
            sys.setrecursionlimit(recursion_limit)
            if was_collecting:
                gc.enable()
            self.saved = None


_settings = _Settings()


def run(work: Callable[[Value], Any], expression: Value, *, is_brief: bool = False) -> Any:
    """`work(expression)`, as one evaluation. Work that `is_brief` is not worth a roomy stack."""
    if turns.is_mine():  # a forward reference or a hook evaluates something itself
        return work(expression)
    budget = None
    try:
        turns.take()
        budget = Budget()
        _settings.change(budget)
        meter.start(budget)
        return _run_explained(work, expression, budget, is_brief)
    finally:
        try:
            _finish(budget)
        except BaseException:  # Ctrl-C cut the tidying short
            _finish(budget)
            raise


def _finish(budget: Budget | None) -> None:
    """Safe to repeat, from wherever it was interrupted."""
    if budget is not None and turns.is_mine():
        _settings.restore(budget)
        scope, budget.scope = budget.scope, None
        if scope is not None:
            scope.keep()
    turns.give_up()


def _in_roomy_frame(work: Callable[[Value], Any], expression: Value) -> Any:
    return work(expression)


# CPython keeps frames in small chunks, and maps and unmaps one each time a call crosses an edge: a
# loop that lands on an edge runs several times slower. A frame that claims to be this large gets a
# chunk twice its size, and the frames above it share the other half. Untouched pages cost nothing.
_in_roomy_frame.__code__ = _in_roomy_frame.__code__.replace(co_stacksize=2**16)


def _run_explained(work: Callable[[Value], Any], expression: Value, budget: Budget, is_brief: bool) -> Any:
    try:
        return work(expression) if is_brief else _in_roomy_frame(work, expression)
    except (TemplateError, RecursionError, MemoryError) as failure:
        from .chains import explain  # loaded by the first error, not by every program

        error = failure if isinstance(failure, TemplateError) else budget.exceeded("memory")
        explain(error, failure.__traceback__, expression)
        failure.__traceback__ = None
    if isinstance(error, LimitError) and budget.scope is not None:
        scope, budget.scope = budget.scope, None
        scope.free()  # or each runaway would leave its gigabyte behind
    raise error
