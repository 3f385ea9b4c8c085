"""Where `step`, `next`, `return` and `continue` stop. Each has the same rule in both directions."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...core.errors import TemplateError
from ...core.run.definitions import Metafunction
from ...functions import is_valid
from ..call_patterns import CallPattern
from .bodies import Body, Call, Entry, Failure, Return, Step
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
        self.word, self.depth = word, depth
        self.internals = settings.internals
        self.patterns = {number: it for number, it in settings.breakpoints.items() if it is not ON_ERROR}
        self.stops_at_any_error = ON_ERROR in settings.breakpoints.values()
        targets = [pattern.definition for pattern in self.patterns.values()]
        self.targets = {*targets, *[is_valid.__definition__] * self.stops_at_any_error}
        self.reach = Reach(self.targets)
        self.failing: set[Metafunction] = set()
        #: The number of the breakpoint that it stopped at, if any.
        self.hit: int | None = None

    def enters(self, call: Call, caller: Body) -> bool:
        if self.word == "step" or (self.targets and self._leads_to_breakpoint(call)):
            return self._has_shown_steps(call)
        return self._minds_errors(caller) and self._may_fail(call) and self._has_shown_steps(call)

    def stops(self, step: Step, body: Body) -> bool:
        if type(step) is Failure and self._minds_errors(body) and self.is_origin(step):
            return True
        if self.patterns and self._is_breakpoint(step, body):
            return True
        if self.word == "continue" or not self.is_shown(step, body):
            return False
        if self.word == "next":
            return body.depth <= self.depth
        if self.word == "return":
            return body.depth <= self.depth and isinstance(step, Entry | Return | Failure)
        return True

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
        return call is None or call.function is None or not self._has_shown_steps(call)

    def _has_shown_steps(self, call: Call) -> bool:
        if self.internals or not call.hides_calls:
            return True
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

    def _minds_errors(self, body: Body) -> bool:
        return self.stops_at_any_error or not body.is_tried

    def _may_fail(self, call: Call) -> bool:
        """A template that has failed is entered untried, or each level would evaluate all below it."""
        template = call.definition if isinstance(call.definition, Metafunction) else None
        if template and call.outcome is None and template in self.failing and call.args not in template.memo:
            return True
        has_failed = isinstance(call.step_over(), TemplateError)
        if template and has_failed:
            self.failing.add(template)
        return has_failed
