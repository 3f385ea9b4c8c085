"""A position in an evaluation, and walking from it.

The position is a path: the number of the current step in each body in progress. Only some of those bodies
are kept, since any can be made again from one above it. So a deep recursion takes a few bytes a level.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from ...core.errors import LimitError, TemplateError
from ...core.jit.evaluator import value_of
from ...core.run import session
from ...core.run.definitions import Case, Metafunction
from ...core.run.limits import limits
from ...core.run.lowering import lowered
from ...core.terms import Value
from ..hiding import Hiding
from ..listings import WholeExpression
from ..watching import Site
from .bodies import Body, Call, Failure, Return, Step

#: This many of the innermost bodies are kept, and of those further out, one in this many.
BODIES_KEPT = 500
#: A walk remembers this many of the calls that it has been through.
CALLS_REMEMBERED = 200_000


Enters: TypeAlias = Callable[[Call, Body], bool]


class Movement(Protocol):
    def enters(self, call: Call, caller: Body) -> bool: ...

    def stops(self, step: Step, body: Body) -> bool: ...


class Cursor:
    """It holds the evaluator's turn, and is charged for time, only while one of its methods runs."""

    def __init__(self, term: Value) -> None:
        self.term = term
        self.path = [0]
        self._hiding = Hiding()
        self._bodies: dict[int, Body] = {}
        case = Case(WholeExpression(term), ())
        case.body = session.run(lowered, term)
        self._root = Call(None, (term,), Site(case.body, None)), case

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

    def walk(self, movement: Movement, is_reverse: bool) -> bool:
        """Gives False if it came to the start or the end without a stop."""
        try:
            return self._walk(movement, is_reverse)
        except LimitError as error:
            if error.resource != "seconds" or not self._is_finite():
                raise
        with limits(seconds=math.inf):  # the limit is for runaways, and watching is slower than evaluating
            return self._walk(movement, is_reverse)

    def _is_finite(self) -> bool:
        try:
            value_of(self.term)
        except TemplateError as error:
            return not isinstance(error, LimitError)
        return True

    def _walk(self, movement: Movement, is_reverse: bool) -> bool:
        advance = self._backwards if is_reverse else self._forwards
        visited: set[object] = set()

        def enters(call: Call, caller: Body) -> bool:
            """A call that this walk has been through has no stop in it. It would be slow to look again."""
            if call.function is None:
                return False
            if not isinstance(call.definition, Metafunction) or not call.definition.is_memoised:
                return movement.enters(call, caller)
            key = call.definition, call.args, call.hides_calls, caller.is_tried
            if key in visited or not movement.enters(call, caller):
                return False
            if len(visited) > CALLS_REMEMBERED:
                visited.clear()
            visited.add(key)
            return True

        def run(_: Value) -> bool:
            body = self.body(self.depth)
            while moved_to := advance(body, enters):
                body = moved_to
                if movement.stops(body.steps[self.path[-1]], body):
                    return True
            return False

        try:
            return bool(session.run(run, self.term))
        except BaseException:  # a limit or Ctrl-C may have cut a body off in the middle of a step
            for depth in range(max(self.depth - BODIES_KEPT, 0), self.depth + 2):
                self._bodies.pop(depth, None)
            raise

    def _forwards(self, body: Body, enters: Enters) -> Body | None:
        path = self.path
        step = body.steps[path[-1]]
        if type(step) is Call and enters(step, body):
            return self._push(Body(step, body, self._hiding), 0)
        if not body.has_step(path[-1] + 1):
            if not body.depth:
                return None
            body = self._pop()
            call = body.steps[path[-1]]
            assert type(call) is Call and isinstance(step, Return | Failure)
            call.outcome = step.value if isinstance(step, Return) else step.error
            body.has_step(path[-1] + 1)
        path[-1] += 1
        return body

    def _backwards(self, body: Body, enters: Enters) -> Body | None:
        if not self.path[-1]:
            return self._pop() if body.depth else None
        step = body.steps[self.path[-1] - 1]
        inner = Body(step, body, self._hiding) if type(step) is Call and enters(step, body) else None
        if inner:
            inner.has_step(sys.maxsize)
        self.path[-1] -= 1
        return self._push(inner, len(inner.steps) - 1) if inner else body

    def _push(self, body: Body, index: int) -> Body:
        self._keep(body)
        self.path.append(index)
        return body

    def _pop(self) -> Body:
        caller = self.body(self.depth - 1)
        self._bodies.pop(self.depth, None)
        self.path.pop()
        return caller

    def _keep(self, body: Body) -> None:
        self._bodies[body.depth] = body
        if body.depth % BODIES_KEPT:
            self._bodies.pop(body.depth - BODIES_KEPT, None)

    def _remake(self, depth: int) -> Body:
        start = depth
        while start and start not in self._bodies:
            start -= 1
        body = self._bodies.get(start) or Body(self._root[0], None, self._hiding, self._root[1])
        while True:
            body.has_step(self.path[body.depth])
            self._keep(body)
            if body.depth == depth:
                return body
            call = body.steps[self.path[body.depth]]
            assert type(call) is Call
            body = Body(call, body, self._hiding)
