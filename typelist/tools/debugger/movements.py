"""Where `step`, `next`, `return` and `continue` stop. Each has the same rule in both directions."""

from __future__ import annotations

import math
from collections import OrderedDict
from dataclasses import dataclass, field

from ...core.terms import Value
from ...functions import is_valid
from ..trace_steps import Call
from .breakpoints import Breakpoint
from .paused_calls import Entry, Failure, PausedCall, Return, Step, step_over
from .reach import Reach

#: The breakpoint for errors that `is_valid` catches. Other errors always stop.
ON_ERROR = None
#: A movement remembers this many calls with no stop inside. Without them, `fib` would take exponential time.
CALLS_REMEMBERED = 50_000


@dataclass
class Settings:
    """What `internals` and `break` have set. Breakpoints are listed by their numbers."""

    internals: bool = False
    breakpoints: dict[int, Breakpoint | None] = field(default_factory=dict)


class Movement:
    """Tells the cursor which calls to enter, and where to stop. `depth` is that of the selected frame."""

    def __init__(self, word: str, depth: int, settings: Settings) -> None:
        self.word = word
        #: In a frame deeper than this, only a breakpoint or an error stops the movement.
        self.deepest = {"step": math.inf, "continue": -1}.get(word, depth)
        self.internals = settings.internals
        self.breakpoints = {number: it for number, it in settings.breakpoints.items() if it is not ON_ERROR}
        self.stops_at_any_error = ON_ERROR in settings.breakpoints.values()
        targets = [target for it in self.breakpoints.values() for target in it.targets]
        self.cases = {case for it in self.breakpoints.values() for case in it.cases}
        self.targets = {*targets, *[is_valid.__definition__] * self.stops_at_any_error}
        self.reach = Reach(self.targets)
        #: The number of the breakpoint that it stopped at, if any.
        self.hit: int | None = None
        self._failing: set[Value] = set()  # the functions of the calls that have failed
        self._first_opened = math.inf  # this movement has opened the frames of this depth and below
        self._passed: OrderedDict[object, Call] = OrderedDict()

    def enters(self, call: Call, caller: PausedCall) -> bool:
        """Whether there may be a stop inside the call. If not, the ordinary evaluator runs it."""
        if call.function is None:
            return False
        if self._passed and (passed := self._passed.get(_key(call, caller.is_tried))):
            call.result, call.error = passed.result, passed.error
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
            self._passed[_key(call, frame.is_tried)] = call
            if len(self._passed) > CALLS_REMEMBERED:
                self._passed.popitem(last=False)

    def stops_at(self, frame: PausedCall, index: int) -> bool:
        step = frame.steps[index]
        if frame.depth < self.deepest and self.word != "step":
            self.deepest = frame.depth  # after a frame ends, later frames at its depth are stepped over
        if type(step) is Failure and self._stops_for(step):
            return True
        call = step if type(step) is Call else frame.current if type(step) is Entry else None
        call = call if call and call.definition in self.targets else None
        if (call or self.cases) and self._is_breakpoint(call, frame, index):
            return True
        if frame.depth > self.deepest or not self._is_shown(step, frame):
            return False
        return self.word != "return" or isinstance(step, Entry | Return | Failure)

    def _is_breakpoint(self, call: Call | None, frame: PausedCall, index: int) -> bool:
        """A pattern stops at the entry of a call whose steps are shown, and just before any other call."""
        step = frame.steps[index]
        if call and self._shows_body(call) == (call is step):
            call = None
        if (call or frame.current.case in self.cases) and self._is_shown(step, frame):
            for number, it in self.breakpoints.items():
                if (call and it.is_at_call(call)) or (it.cases and it.is_at_line(frame.current, index)):
                    self.hit = number
                    return True
        return False

    def _shows_body(self, call: Call) -> bool:
        """Whether the steps of its own body are shown."""
        return call.function is not None and (self.internals or not call.hides_steps)

    def _is_shown(self, step: Step, frame: PausedCall) -> bool:
        """In a hidden body, the only steps shown are the calls of a bare function, such as `inc`."""
        if self.internals or not frame.current.hides_steps:
            return True
        return type(step) is Call and not step.is_internal and not self._shows_body(step)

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
