"""Where `step`, `next`, `return` and `continue` stop. Each has the same rule in both directions."""

import math
from collections import OrderedDict
from collections.abc import Sequence

from ...core.terms import Value
from ..trace_steps import Branch, Call, Local
from .breakpoints import Breakpoint
from .paused_calls import Entry, Failure, PausedCall, Return, step_over
from .reach import Reach

#: A movement remembers this many calls with no stop inside. Without them, `fib` would take exponential time.
CALLS_REMEMBERED = 50_000


class Movement:
    """Tells the cursor which calls to enter, and where to stop. `depth` is that of the selected frame."""

    def __init__(self, word: str, depth: int, internals: bool, breakpoints: Sequence[Breakpoint]) -> None:
        self.word, self.internals, self.breakpoints = word, internals, breakpoints
        #: In a frame deeper than this, only a breakpoint or an error stops the movement.
        self.deepest = {"step": math.inf, "continue": -1}.get(word, depth)
        self.stops_at_any_error = any(it.is_on_error for it in breakpoints)
        self.cases = {case for it in breakpoints for case in it.cases}
        self.targets = {target for it in breakpoints for target in it.targets}
        self.reach = Reach(self.targets)
        self.hit: Breakpoint | None = None  # the one that it stopped at
        self._failing: set[Value] = set()  # the functions of the calls that have failed
        self._first_opened = math.inf  # this movement has opened the frames of this depth and below
        self._passed: OrderedDict[object, tuple[Value, Value]] = OrderedDict()  # each result or error

    def enters(self, call: Call, caller: PausedCall) -> bool:
        """Whether there may be a stop inside the call. If not, the ordinary evaluator runs it."""
        if call.function is None:
            return False
        if self._passed and (outcome := self._passed.get(_key(call, caller.is_tried))):
            call.result, call.error = outcome
            return False
        may_stop = (
            self.word == "step"
            or self.reach.leads_to_target(call)
            or ((self.stops_at_any_error or not caller.is_tried) and self._may_fail(call))
        )
        if caller.depth < self._first_opened:
            self._first_opened = caller.depth + 1
        return may_stop and self._has_shown_steps(call)

    def leave(self, call: Call, frame: PausedCall) -> None:
        """Remembers a call that was walked from end to end with no stop, so that equal ones are skipped."""
        if frame.depth >= self._first_opened:
            self._passed[_key(call, frame.is_tried)] = call.result, call.error
            if len(self._passed) > CALLS_REMEMBERED:
                self._passed.popitem(last=False)

    def index_after(self, frame: PausedCall, index: int, direction: int) -> int:
        """The next step in that direction. It skips those that can neither be a stop nor hold one."""
        index += direction
        if frame.depth > self.deepest and frame.current.case not in self.cases:
            while (kind := type(step := frame.steps[index])) in (Branch, Local) or (
                kind is Call and step.function is None and step.definition not in self.targets
            ):
                index += direction
        return index

    def stops_at(self, frame: PausedCall, index: int) -> bool:
        step, current = frame.steps[index], frame.current
        kind = type(step)
        if frame.depth < self.deepest and self.word != "step":
            self.deepest = frame.depth  # after a frame ends, later frames at its depth are stepped over
        if kind is Failure and self._stops_for(step):
            return True
        # A pattern stops at the entry of a call whose steps are shown, and just before any other call.
        is_unopened = kind is Call and not self._shows_body(step)
        call = step if is_unopened else current if kind is Entry else None
        if current.hides_steps and not self.internals and (not is_unopened or step.is_internal):
            return False  # a hidden body shows only the calls of a bare function, such as `inc`
        if (call and call.definition in self.targets) or current.case in self.cases:
            for breakpoint in self.breakpoints:
                if breakpoint.is_at(call, current, index):
                    self.hit = breakpoint
                    return True
        return frame.depth <= self.deepest and (self.word != "return" or kind in (Entry, Return, Failure))

    def _shows_body(self, call: Call) -> bool:
        """Whether the steps of its own body are shown."""
        return call.function is not None and (self.internals or not call.hides_steps)

    def _has_shown_steps(self, call: Call) -> bool:
        """Whether any step inside the call is shown, at any depth."""
        return self._shows_body(call) or (call.function is not None and self.reach.calls_argument(call))

    def _stops_for(self, failure: Failure) -> bool:
        """An error stops the movement in the innermost frame that is shown."""
        began_here = failure.call is None or not self._has_shown_steps(failure.call)
        return began_here and (self.stops_at_any_error or not failure.is_caught)

    def _may_fail(self, call: Call) -> bool:
        """Runs the call to see. A function that has failed once is assumed to fail again.

        Otherwise each level of a failing recursion would run all the levels below it.
        """
        if call.result is None and (call.function in self._failing or step_over(call) is None):
            self._failing.add(call.function)
        return call.result is None


def _key(call: Call, is_tried: bool) -> object:
    return call.definition, call.args, call.hides_steps, is_tried
