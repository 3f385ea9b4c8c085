"""A call whose steps are filled in on demand.

The watched interpreter is made of generators, so it can pause at each call that a body makes. The result
then comes from the ordinary evaluator, unless the cursor has stepped through that call and knows it.
"""

from __future__ import annotations

from functools import lru_cache
from types import GeneratorType
from typing import NamedTuple, TypeAlias

from ...core.declare.listings import function_of
from ...core.errors import LimitError, TemplateError
from ...core.jit.evaluator import evaluator
from ...core.recursion import Steps, finish
from ...core.run import session
from ...core.run.meter import meter
from ...core.terms import CELL, FALSE, Value, is_term
from ..trace_steps import IS_VALID, Branch, Call, Local
from ..watching import Watcher


class Entry:
    """The first step of a body."""


class Return(NamedTuple):
    value: Value


class Failure(NamedTuple):
    """The body failed. `call` is its call that failed, or None if the fault is in its arguments or text."""

    error: TemplateError
    call: Call | None
    is_caught: bool  # by an `is_valid`; any other error ends the evaluation


Step: TypeAlias = Entry | Call | Branch | Local | Return | Failure

#: The room on Python's stack is slow to measure, so it is measured once for each command's budget.
_room_during = lru_cache(1)(lambda budget: session.room_on_stack())


def step_over(call: Call) -> Value:
    """Gives the call its result or its error, by the ordinary evaluator. Use it inside an evaluation."""
    if call.result is None and call.error is None:
        budget = meter.budget
        try:
            started = evaluator.invoke(call.definition, call.args, _room_during(budget))
            call.result = finish(started, budget.waiting)
        except LimitError:
            raise
        except TemplateError as error:
            call.error = error.with_traceback(None)
    return call.result


class PausedCall(Watcher):
    """One frame of the debugger. Its call is `current`."""

    depth = 0
    level = 0  # the number of its callers that are not internal
    shown_caller = -1  # the depth of the nearest of those
    is_tried = False  # an `is_valid` will catch its failure

    def __init__(self, call: Call, caller: PausedCall | None = None) -> None:
        super().__init__(call, caller.origins if caller else None)
        if caller:
            is_shown = not caller.current.is_internal
            self.depth, self.level = caller.depth + 1, caller.level + is_shown
            self.shown_caller = caller.depth if is_shown else caller.shown_caller
            self.is_tried = caller.is_tried or call.definition is IS_VALID
        self.rewind()

    def rewind(self) -> None:
        """Forgets the steps. Evaluation is pure, so they will be the same when they are filled in again."""
        self.steps = self.current.steps = []
        self._waiting: list[Steps] = []
        self.memo.clear()

    def has_step(self, index: int) -> bool:
        """Runs up to that step, if there is one. Use it inside an evaluation."""
        try:
            while index >= len(self.steps) and (self._waiting or not self.steps):
                try:
                    self._run_to_next_call()
                except LimitError:
                    raise
                except TemplateError as error:
                    self._fail(error.with_traceback(None))
        except BaseException:  # a limit or Ctrl-C has cut the body off in the middle of a step
            self.rewind()
            raise
        return index < len(self.steps)

    def follow(self, call: Call, room: int) -> Steps:
        """Pauses, until it is sent the call's result."""
        self.record(call)
        if self.current.result is not None and self.current.definition is not IS_VALID:
            call.result = self._result_in_last_place(call)
        return (yield call)

    def _run_to_next_call(self) -> None:
        """As `recursion.finish`, but it returns when the body yields a call."""
        waiting = self._waiting
        if self.steps:
            value = step_over(call := self.steps[-1])
            if value is None:
                raise call.error
        else:
            self.steps.append(Entry())
            value = self.run_body(0)
        while type(value) is not Call:
            if type(value) is GeneratorType:
                waiting.append(value)
                value = None
            elif not waiting:
                return self.steps.append(Return(value))
            try:
                value = waiting[-1].send(value)
            except StopIteration as returned:
                waiting.pop()
                value = returned.value

    def _fail(self, error: TemplateError) -> None:
        self._waiting.clear()
        last = self.steps[-1]
        call = last if type(last) is Call and last.result is None else None
        is_caught = self.is_tried and not error._is_in_source
        self.steps.append(Failure(error, call, is_caught))
        if is_caught and self.current.definition is IS_VALID:
            self.steps.append(Return(FALSE))

    def _result_in_last_place(self, call: Call) -> Value | None:
        """The result of a tail call, or of a call for the tail of a list, taken from this body's own result.

        Without this, going backwards into a loop would run the rest of the loop again at each turn.
        """
        if self.current.case is None or function_of(call.slots):  # equal code means something else there
            return None
        taken = {it.code: it.taken for it in self.steps if type(it) is Branch and it.slots is call.slots}
        code: Value = self.current.case.body
        result: Value = self.current.result
        while code is not call.code:
            if code in taken:
                code = taken[code]
            elif is_term(code, CELL) and is_term(result, CELL):
                code, result = code.args[1], result.args[1]
            else:
                return None
        return result
