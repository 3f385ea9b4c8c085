"""Running ahead of the cursor in compiled code, to find where a movement may stop.

The scout may report a place that turns out to be no stop, but it never passes one. It always runs forwards:
for a movement in reverse, it reports the last such place and not the first.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from ...core.errors import LimitError, TemplateError
from ...core.recursion import Steps
from ...core.run.definitions import Metafunction
from ...core.run.limits import meter
from ...core.terms import FALSE, TRUE, Arguments, Value
from ..hiding import Hiding
from .bodies import Call, Outcome, Place, outcome_of
from .movements import Stops
from .quick_bodies import Callee, quick_body

#: A scout remembers this many of the calls that it has been through.
CALLS_REMEMBERED = 100_000
#: With this many calls waiting, a search forwards hands its place to the cursor, to save memory.
MOST_WAITING = 50_000
#: In place of the number of a step: the one before the last of its body.
NEAR_THE_END = sys.maxsize


class Kind:
    """All that a movement needs to know of a call but for its arguments, worked out once."""

    def __init__(self, place: Place, is_shown: bool, stops: Stops, hiding: Hiding) -> None:
        call = self.model = place.call
        self.is_tried, self.is_attempt, self.is_shown = place.is_tried, call.is_attempt, is_shown
        self.stops, self.hiding = stops, hiding
        self.is_open = stops.is_open(call)
        self.is_memoised = isinstance(call.definition, Metafunction) and call.definition.is_memoised
        self.minds_errors = stops.minds_errors(place)
        self.patterns = [
            it for it in stops.patterns.values() if is_shown and it.definition is call.definition
        ]
        self.may_show = stops.may_show_steps(call)
        self.may_hold_stop = self.may_show and stops.may_hold_stop(call)
        self.callees: dict[Callee, Kind] = {}

    @cached_property
    def start(self) -> Callable[[Arguments], Steps]:
        return quick_body(self.model, self.stops.targets, self.hiding)


class Trail:
    """A path down from a place. Each level has the number of its current step, and its kind of call."""

    def __init__(self, top: Place) -> None:
        self.top = top
        self.steps: list[int] = []
        self.kinds: list[Kind] = []
        self.args: list[Arguments | None] = []  # only where they will be needed

    def copy(self, other: Trail, start: int) -> None:
        """Becomes equal to a trail with which it agrees above that level."""
        self.kinds[start:], self.args[start:] = other.kinds[start:], other.args[start:]
        self.steps[start:] = other.steps[start:]

    def places(self, spacing: int) -> Iterator[Place]:
        """Those of its levels whose depth is a multiple of the spacing."""
        _, first, level, shown_caller, _ = self.top
        for depth, (_, kind, args) in enumerate(zip(self.steps, self.kinds, self.args, strict=False), first):
            if not depth % spacing:
                assert args is not None
                yield Place(kind.model.with_args(args), depth, level, shown_caller, kind.is_tried)
            if not kind.model.is_internal:
                level, shown_caller = level + 1, depth


class Scout:
    """For one movement. `spacing` is the distance between the places that the cursor keeps."""

    def __init__(self, stops: Stops, is_reverse: bool, hiding: Hiding, spacing: int) -> None:
        self.stops, self.is_reverse, self.hiding, self.spacing = stops, is_reverse, hiding, spacing
        #: The way to the stop; or after Ctrl-C or a limit, to where a search forwards had got.
        self.found: Trail | None = None
        self._kinds: dict[object, Kind] = {}
        self._seen: dict[tuple[Kind, Arguments], tuple[Outcome, bool]] = {}  # with whether it holds a stop

    def search(self, top: Place, path: Sequence[int] = (), inner: Outcome = None) -> Outcome:
        """Looks through a call, and sets `found`. If there is no stop, gives the call's outcome.

        With a `path` down to another call, whose outcome is `inner`, it looks only at what comes after that
        call; or in reverse, only at what comes before it. It gives None, and finds nothing, if a body on the
        path itself may have a stop.
        """
        trail, waiting = Trail(top), meter.budget.waiting
        bottom = len(waiting)
        self.found = None
        try:
            return self._run(trail, path, inner)
        except BaseException:
            self.found = None if self.is_reverse or path else trail
            raise
        finally:
            del waiting[bottom:]

    def _run(self, trail: Trail, path: Sequence[int], inner: Outcome) -> Outcome:
        """The loop that each call goes through, so it is written for speed."""
        steps, kinds, kept_args, waiting = trail.steps, trail.kinds, trail.args, meter.budget.waiting
        is_waiting: list[bool] = []  # for each caller; one that made a tail call is not
        top, stops = trail.top.depth, self.stops
        most_waiting = sys.maxsize if self.is_reverse else MOST_WAITING
        shallow = stops.deepest - top  # down to this level, any step that is shown may be a stop
        is_stepping = stops.word == "step"
        followed = 0  # levels of the path
        unfinished = 0  # levels that it has seen only a part of
        agreed = 0  # levels that lead to the stop found so far

        def found(level: int) -> bool:
            """Notes a stop at the current step. Gives whether the search is over."""
            nonlocal agreed
            self.found = self.found or Trail(trail.top)
            self.found.copy(trail, max(agreed - 1, 0))
            agreed = level + 1
            return not self.is_reverse

        kind, args = self._kind(trail.top, is_shown=False), trail.top.call.args
        while True:
            # Enter a body.
            level = len(steps)
            kinds.append(kind)
            kept_args.append(args if kind.is_memoised or not (top + level) % self.spacing else None)
            steps.append(0)
            body, outcome = kind.start(args), None
            while True:
                # Run it up to its next call, or its end.
                try:
                    steps[-1], key, args, is_tail_call = body.send(outcome)
                except StopIteration as returned:
                    outcome = returned.value
                except LimitError:
                    raise
                except TemplateError as error:
                    outcome, steps[-1] = error.with_traceback(None), NEAR_THE_END
                    if kind.minds_errors and found(level):
                        return None
                else:
                    callee = kind.callees.get(key) or self._callee(kind, key, args)
                    is_passed = followed < len(path) and not self.is_reverse  # by the cursor, earlier
                    is_shallow = level <= shallow and callee.is_shown
                    if is_shallow and not is_stepping:  # only a body on the path counts
                        is_shallow = level <= followed if self.is_reverse else level < unfinished or is_passed
                    is_stop = is_shallow or (callee.patterns and _matches(callee, args))
                    is_on_path = level == followed < len(path) and steps[-1] == path[level]
                    if is_on_path and (is_stop if self.is_reverse else callee.is_open and level < shallow):
                        self.found = None  # the cursor has to walk this path itself
                        return None
                    if is_stop and not is_passed and found(level):
                        return None
                    if is_on_path:
                        unfinished = followed = followed + 1
                        if followed < len(path):
                            outcome = None
                        elif self.is_reverse:
                            return TRUE  # any outcome will do
                        else:
                            outcome = inner
                    elif is_passed or is_shallow:
                        outcome = outcome_of(key[0], args)
                    elif callee.is_memoised and (seen := self._seen.get((callee, args))):
                        outcome, holds_stop = seen
                        if holds_stop:
                            found(level)
                    else:
                        outcome = self._step_over(kind, callee, args)
                        is_origin = isinstance(outcome, TemplateError) and kind.minds_errors
                        if (is_origin or len(waiting) > most_waiting) and found(level):
                            return None
                    if outcome is None:
                        is_waiting.append(not is_tail_call)
                        if not is_tail_call:
                            waiting.append(body)
                        kind = callee
                        break
                    if not isinstance(outcome, TemplateError):
                        continue
                # Leave it, and each caller that ends with it.
                while True:
                    if kind.is_attempt:
                        outcome = _verdict(outcome)
                    if not level:
                        return outcome
                    steps.pop()
                    own_args = kept_args.pop()
                    if own_args is not None and kind.is_memoised and level >= unfinished:
                        self._remember(kind, own_args, outcome, holds_stop=agreed > level)
                    kinds.pop()
                    unfinished = min(unfinished, level)
                    agreed, level, kind = min(agreed, level), level - 1, kinds[-1]
                    if is_waiting.pop():
                        body = waiting.pop()
                        if not isinstance(outcome, TemplateError):
                            break

    def _step_over(self, caller: Kind, callee: Kind, args: Arguments) -> Outcome:
        """The outcome of a call; or None, if it has to be entered."""
        stops, model = self.stops, callee.model
        if callee.may_hold_stop or (callee.may_show and model.function in stops.failing):
            is_boundary = caller.is_open and not callee.is_open  # of the library: is it given any function?
            if not is_boundary or stops.has_shown_steps(model.with_args(args)):
                return None
        assert model.definition is not None
        outcome = outcome_of(model.definition, args)
        is_failure = isinstance(outcome, TemplateError) and caller.minds_errors
        if is_failure and stops.has_shown_steps(model.with_args(args)):
            stops.failing.add(model.function)
            return None
        return outcome

    def _remember(self, kind: Kind, args: Arguments, outcome: Outcome, holds_stop: bool) -> None:
        if (
            len(self._seen) > CALLS_REMEMBERED
        ):  # a recursion needs the newest, or its work grows exponentially
            self._seen = dict(islice(self._seen.items(), CALLS_REMEMBERED // 2, None))
        self._seen[kind, args] = outcome, holds_stop

    def _callee(self, caller: Kind, key: Callee, args: Arguments) -> Kind:
        definition, _, is_applied = key
        call, above = Call(definition, args, caller.model.site), caller.model
        call.is_internal, call.hides_calls = self.hiding.judge(
            definition, args, is_applied, above.definition, above.hides_calls
        )
        place = Place(above, is_tried=caller.is_tried).inside(call)
        caller.callees[key] = self._kind(place, is_shown=caller.is_open or not call.is_internal)
        return caller.callees[key]

    def _kind(self, place: Place, is_shown: bool) -> Kind:
        call = place.call
        key = call.definition, call.function, call.is_internal, call.hides_calls, place.is_tried, is_shown
        if key not in self._kinds:
            self._kinds[key] = Kind(place, is_shown, self.stops, self.hiding)
        return self._kinds[key]


def _matches(kind: Kind, args: Arguments) -> bool:
    for pattern in kind.patterns:  # noqa: SIM110  # `any` takes twice as long
        if pattern.matches(pattern.definition, args):
            return True
    return False


def _verdict(outcome: Outcome) -> Value:
    """What `is_valid` makes of the outcome of its expression."""
    if isinstance(outcome, TemplateError):
        return outcome if outcome._is_in_source else FALSE
    return TRUE
