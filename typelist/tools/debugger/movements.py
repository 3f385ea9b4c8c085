"""Where `step`, `next`, `return` and `continue` stop. Each has the same rule in both directions."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from ...core.errors import TemplateError
from ...core.run.definitions import Metafunction
from ...core.terms import Value
from ...functions import is_valid
from ..call_patterns import CallPattern
from .bodies import Body, Call, Entry, Failure, Place, Return, Step
from .reach import Reach

#: In place of a pattern: the breakpoint for errors that `is_valid` catches. Other errors always stop.
ON_ERROR = None


@dataclass
class Settings:
    """What the user has asked for."""

    internals: bool = False
    breakpoints: dict[int, CallPattern | None] = field(default_factory=dict)


class Stops:
    """One movement, for `Cursor.walk`. `depth` is that of the selected frame."""

    def __init__(self, word: str, depth: int, settings: Settings) -> None:
        self.word = word
        #: Only a breakpoint or an error stops it in a deeper body than this.
        self.deepest = {"step": math.inf, "continue": -1}.get(word, depth)
        self.internals = settings.internals
        self.patterns = {number: it for number, it in settings.breakpoints.items() if it is not ON_ERROR}
        self.stops_at_any_error = ON_ERROR in settings.breakpoints.values()
        targets = [pattern.definition for pattern in self.patterns.values()]
        self.targets = {*targets, *[is_valid.__definition__] * self.stops_at_any_error}
        self.reach = Reach(self.targets)
        self.failing: set[Value] = set()  # templates, and the code of functions
        #: The number of the breakpoint that it stopped at, if any.
        self.hit: int | None = None

    def enters(self, call: Call, caller: Body) -> bool:
        if call.function is None:
            return False
        if self.word == "step" or (self.targets and self._leads_to_breakpoint(call)):
            return self.has_shown_steps(call)
        return self.minds_errors(caller.place) and self._may_fail(call) and self.has_shown_steps(call)

    def stops(self, step: Step, body: Body) -> bool:
        if self.word != "step":  # once it has left a frame, it stops in no other at that depth
            self.deepest = min(self.deepest, body.depth)
        if type(step) is Failure and self.minds_errors(body.place) and self.is_origin(step):
            return True
        if self.patterns and self._is_breakpoint(step, body):
            return True
        if body.depth > self.deepest or not self.is_shown(step, body):
            return False
        return self.word != "return" or isinstance(step, Entry | Return | Failure)

    def may_stop_in_own_steps(self, place: Place) -> bool:
        """Whether it has to see the steps of this body, and not only those of its calls."""
        call = place.call
        is_breakpoint = any(it.matches(call.definition, call.args) for it in self.patterns.values())
        return self.is_open(call) and (is_breakpoint or place.depth <= self.deepest)

    def may_show_steps(self, call: Call) -> bool:
        """As `has_shown_steps`, for any arguments."""
        return call.function is not None and (self.is_open(call) or self.reach.mentions(call.function)[1])

    def may_hold_stop(self, call: Call) -> bool:
        """As `enters`, for any arguments, and leaving errors aside."""
        leads_to_target, applies = self.reach.mentions(call.function)
        return self.word == "step" or leads_to_target or (applies and bool(self.targets))

    def is_shown(self, step: Step, body: Body) -> bool:
        """A hidden body shows only its calls of a function that was passed in and has no steps to show."""
        if self.internals or not body.made_by.hides_calls:
            return True
        return type(step) is Call and not step.is_internal and not self.is_open(step)

    def is_open(self, call: Call) -> bool:
        """Whether the steps of its own body are shown."""
        return call.function is not None and (self.internals or not call.hides_calls)

    def is_origin(self, failure: Failure) -> bool:
        """Whether the error began here, as far as the user can see."""
        call = failure.call
        return call is None or not self.has_shown_steps(call)

    def has_shown_steps(self, call: Call) -> bool:
        if call.function is None or self.is_open(call):
            return call.function is not None
        return self.reach.calls_argument(call.function, call.args)

    def _leads_to_breakpoint(self, call: Call) -> bool:
        return call.definition in self.targets or self.reach.leads_to_target(call.function, call.args)

    def _is_breakpoint(self, step: Step, body: Body) -> bool:
        """It stops inside a call whose body is shown, and otherwise just before it."""
        call = step if type(step) is Call else body.made_by if type(step) is Entry else None
        if call is None or call.definition not in self.targets or self.is_open(call) == (call is step):
            return False
        if self.is_shown(step, body):
            matching = (n for n, it in self.patterns.items() if it.matches(call.definition, call.args))
            self.hit = next(matching, None)
        return self.hit is not None

    def minds_errors(self, place: Place) -> bool:
        return self.stops_at_any_error or not place.is_tried

    def _may_fail(self, call: Call) -> bool:
        """A template that has failed is entered untried, or each level would evaluate all below it."""
        template = call.definition if isinstance(call.definition, Metafunction) else None
        if (
            template
            and call.outcome is None
            and call.function in self.failing
            and call.args not in template.memo
        ):
            return True
        has_failed = isinstance(call.step_over(), TemplateError)
        if has_failed:
            self.failing.add(call.function)
        return has_failed
