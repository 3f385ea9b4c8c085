"""A position in an evaluation, and walking from it.

The position is a path: the number of the current step in each body in progress. Only some of those bodies
are kept, since any can be made again from one above it. So a deep recursion takes a few bytes a level.
The cursor runs only the bodies near a stop, and the scout runs those between.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator

from ...core.errors import LimitError, TemplateError
from ...core.jit.evaluator import value_of
from ...core.run import session
from ...core.run.definitions import Case
from ...core.run.limits import limits
from ...core.run.lowering import lowered
from ...core.terms import Value
from ..hiding import Hiding
from ..listings import WholeExpression
from ..watching import Site
from .bodies import Body, Call, Failure, Outcome, Place, Return, Step
from .movements import Stops
from .scout import NEAR_THE_END, Scout, Trail

#: This many bodies are kept, and the place of one in this many.
BODIES_KEPT = 500


class Cursor:
    """It holds the evaluator's turn, and is charged for time, only while one of its methods runs."""

    def __init__(self, term: Value) -> None:
        self.term = term
        self.path = [0]
        self._hiding = Hiding()
        self._bodies: dict[int, Body] = {}
        self._whole = Case(WholeExpression(term), ())
        self._whole.body = session.run(lowered, term)
        self._places = {0: Place(Call(None, (term,), Site(self._whole.body, None)))}

    @property
    def depth(self) -> int:
        return len(self.path) - 1

    def body(self, depth: int) -> Body:
        """The body in progress at this depth. It has run up to its current step."""
        return self._bodies.get(depth) or session.run(lambda _: self._remake(depth), self.term)

    def step(self, depth: int) -> Step:
        return self.body(depth).steps[self.path[depth]]

    def callers(self, depth: int, internals: bool) -> Iterator[Body]:
        """The body at this depth and those above it, innermost first."""
        above: int | None = depth
        while above is not None and above >= 0:
            body = self.body(above)
            if internals or not body.made_by.is_internal:
                yield body
            above = above - 1 if internals else body.shown_caller

    def walk(self, stops: Stops, is_reverse: bool) -> bool:
        """Gives False if it came to the start or the end without a stop."""
        try:
            return self._walk(stops, is_reverse)
        except LimitError as error:
            if error.resource != "seconds" or not self._is_finite():
                raise
        with limits(seconds=math.inf):  # the limit is for runaways, and watching is slower than evaluating
            return self._walk(stops, is_reverse)

    def _is_finite(self) -> bool:
        try:
            value_of(self.term)
        except TemplateError as error:
            return not isinstance(error, LimitError)
        return True

    def _walk(self, stops: Stops, is_reverse: bool) -> bool:
        advance = self._backwards if is_reverse else self._forwards
        scout = Scout(stops, is_reverse, self._hiding, BODIES_KEPT)

        def run(_: Value) -> bool:
            body = self.body(self.depth)
            while moved_to := advance(body, scout):
                body = moved_to
                if stops.stops(body.steps[self.path[-1]], body):
                    return True
            return False

        try:
            return bool(session.run(run, self.term))
        except BaseException:  # a limit or Ctrl-C may have cut a body off in the middle of a step
            self._bodies.clear()
            if scout.found and not is_reverse:
                self._follow(scout.found)
            if self.path[-1] == NEAR_THE_END:
                self.path[-1] = 0
            raise

    def _forwards(self, body: Body, scout: Scout) -> Body | None:
        step = body.steps[self.path[-1]]
        if type(step) is Call and (inner := self._enter(step, body, scout)):
            return inner
        if not body.has_step(self.path[-1] + 1):
            if not body.depth:
                return None
            assert isinstance(step, Return | Failure)
            outcome = self._climb(scout, step.value if isinstance(step, Return) else step.error)
            if scout.found:
                return self._land(scout)
            body = self._pop()
            call = body.steps[self.path[-1]]
            assert type(call) is Call
            call.outcome = outcome
            body.has_step(self.path[-1] + 1)
        self.path[-1] += 1
        return body

    def _backwards(self, body: Body, scout: Scout) -> Body | None:
        if not self.path[-1]:
            if not body.depth:
                return None
            self._climb(scout, None)
            return self._land(scout) if scout.found else self._pop()
        self.path[-1] -= 1
        step = body.steps[self.path[-1]]
        try:
            return (self._enter(step, body, scout) if type(step) is Call else None) or body
        except BaseException:  # it has not been through that call
            self.path[body.depth :] = [self.path[body.depth] + 1]
            raise

    def _enter(self, call: Call, caller: Body, scout: Scout) -> Body | None:
        """Moves into the call of the current step, unless there is no stop in it."""
        if not scout.stops.enters(call, caller):
            return None
        place = caller.place.inside(call)
        if not scout.stops.may_stop_in_own_steps(place):
            call.outcome = scout.search(place)
            return self._land(scout) if scout.found else None
        body = Body(place, self._hiding)
        if scout.is_reverse:
            body.has_step(sys.maxsize)
        self._keep(body)
        self.path.append(len(body.steps) - 1 if scout.is_reverse else 0)
        return body

    def _climb(self, scout: Scout, outcome: Outcome) -> Outcome:
        """On leaving a kept place, passes on to the ones above it, as long as there is no stop between."""
        while self.depth > BODIES_KEPT and not self.depth % BODIES_KEPT:
            top = self._places[self.depth - BODIES_KEPT]
            if scout.stops.may_stop_in_own_steps(top):
                break
            outer = scout.search(top, self.path[top.depth : -1], outcome)
            if outer is None or scout.found:
                break
            self._bodies.clear()
            del self.path[top.depth + 1 :]
            outcome = outer
        return outcome

    def _land(self, scout: Scout) -> Body:
        """Moves to the step that the scout has found; or in reverse, to just after it."""
        assert scout.found is not None
        self._follow(scout.found)
        scout.found = None
        body = self._remake(self.depth)
        if self.path[-1] == NEAR_THE_END:
            self.path[-1] = len(body.steps) - 2
        if scout.is_reverse:
            body.has_step(self.path[-1] + 1)
            self.path[-1] += 1
        return body

    def _follow(self, trail: Trail) -> None:
        self._bodies = {depth: body for depth, body in self._bodies.items() if depth < trail.top.depth}
        self._places.update((place.depth, place) for place in trail.places(BODIES_KEPT))
        self.path[trail.top.depth :] = trail.steps

    def _pop(self) -> Body:
        caller = self.body(self.depth - 1)
        self._bodies.pop(self.depth, None)
        self.path.pop()
        return caller

    def _keep(self, body: Body) -> None:
        self._bodies[body.depth] = body
        self._bodies.pop(body.depth - BODIES_KEPT, None)
        self._bodies.pop(body.depth + BODIES_KEPT, None)
        if not body.depth % BODIES_KEPT:
            self._places[body.depth] = body.place

    def _remake(self, depth: int) -> Body:
        start = depth
        while start % BODIES_KEPT and start not in self._bodies:
            start -= 1
        body = self._bodies.get(start) or Body(
            self._places[start], self._hiding, None if start else self._whole
        )
        while True:
            body.has_step(self.path[body.depth])
            self._keep(body)
            if body.depth == depth:
                return body
            call = body.steps[self.path[body.depth]]
            assert type(call) is Call
            body = Body(body.place.inside(call), self._hiding)
