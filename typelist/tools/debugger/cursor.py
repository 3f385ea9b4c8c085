"""A position in a trace that is filled in on demand, and walking from it.

The position is a path: the index of the current step in each call in progress. Only the frames near it are
kept, and a checkpoint every so often from which the others can be run again. So memory stays small.
"""

import math
import sys
from collections.abc import Iterator
from itertools import count

from ...core.errors import LimitError, TemplateError
from ...core.jit.evaluator import value_of
from ...core.run import session
from ...core.run.lowering import lowered
from ...core.run.resources.limits import limits
from ...core.terms import Value
from ..trace_steps import Call
from .movements import Movement
from .paused_calls import Failure, PausedCall, Return, Step

#: The innermost frames are kept, up to this many. Above them, one frame in this many is kept as a checkpoint.
FRAMES_KEPT = 500
#: The evaluation that tests for a runaway may use this much memory.
TRIAL_BYTES = 25e6
#: If that is too little to tell, a movement may use up its time limit this many times.
MOST_ROUNDS = 6


class Cursor:
    """The debugger's position. It holds the evaluator's lock only while one of its methods runs."""

    def __init__(self, term: Value) -> None:
        session.run(lowered, term)  # an ill-formed expression is refused at once
        self.term = term
        self.path = [0]
        self._kept = {0: PausedCall(Call(None, (term,)))}

    @property
    def depth(self) -> int:
        return len(self.path) - 1

    def frame(self, depth: int) -> PausedCall:
        """The call in progress at this depth. It has run up to its current step."""
        frame = self._kept.get(depth)
        return frame if frame and frame.steps else session.run(lambda _: self._replay(depth), self.term)

    def step(self, depth: int) -> Step:
        step: Step = self.frame(depth).steps[self.path[depth]]
        return step

    def callers(self, depth: int, internals: bool) -> Iterator[PausedCall]:
        """The frame at this depth and those above it, innermost first."""
        while depth >= 0:
            frame = self.frame(depth)
            if internals or not frame.current.is_internal:
                yield frame
            depth = depth - 1 if internals else frame.shown_caller

    def walk(self, movement: Movement, is_reverse: bool) -> bool:
        """Gives False if it came to the start or the end without a stop."""
        for number in count(1):
            try:
                return self._walk(movement, is_reverse)
            except LimitError as error:  # watching takes more work than evaluating, so it may be no runaway
                reached = self._limit_reached_unwatched()
                if reached is None:
                    break
                if reached != "memory" or error.resource != "seconds" or number == MOST_ROUNDS:
                    raise
        with limits(seconds=math.inf, steps=math.inf):
            return self._walk(movement, is_reverse)

    def _limit_reached_unwatched(self) -> str | None:
        """Evaluates the whole expression in little memory. Gives the resource that ran out, if one did."""
        try:
            with limits(memory=TRIAL_BYTES):
                value_of(self.term)
        except TemplateError as error:
            return error.resource if isinstance(error, LimitError) else None
        return None

    def _walk(self, movement: Movement, is_reverse: bool) -> bool:
        advance = self._backwards if is_reverse else self._forwards

        def run(_: Value) -> bool:
            frame = self.frame(self.depth)
            while moved_to := advance(frame, movement):
                frame = moved_to
                if movement.stops_at(frame, self.path[-1]):
                    return True
            return False

        return bool(session.run(run, self.term))

    # `_forwards` and `_backwards` change the path in one statement, so that Ctrl-C leaves it valid.

    def _forwards(self, frame: PausedCall, movement: Movement) -> PausedCall | None:
        index = self.path[-1]
        step = frame.steps[index]
        if type(step) is Call and movement.enters(step, frame):
            frame = self._open(step, frame, 0)
            self.path.append(0)
        elif index + 1 < len(frame.steps) or frame.has_step(index + 1):
            self.path[-1] = movement.index_after(frame, index, 1)
        elif not frame.depth or (type(step) is Failure and not step.is_caught):
            return None
        else:
            left, frame, index = frame, self.frame(frame.depth - 1), self.path[-2]
            call = frame.steps[index]
            call.result, call.error = (step.value, None) if type(step) is Return else (None, step.error)
            frame.has_step(index + 1)
            self.path[-2:] = [movement.index_after(frame, index, 1)]
            self._close(left, call, movement)
        return frame

    def _backwards(self, frame: PausedCall, movement: Movement) -> PausedCall | None:
        if not self.path[-1]:
            if not frame.depth:
                return None
            left, frame = frame, self.frame(frame.depth - 1)
            self.path.pop()
            self._close(left, left.current, movement)
            return frame
        index = movement.index_after(frame, self.path[-1], -1)
        if type(step := frame.steps[index]) is Call and movement.enters(step, frame):
            frame = self._open(step, frame, sys.maxsize)
            self.path[-1:] = index, len(frame.steps) - 1
        else:
            self.path[-1] = index
        return frame

    def _open(self, call: Call, caller: PausedCall, index: int) -> PausedCall:
        """A frame for the call, run up to the step with this index."""
        frame = self._kept[caller.depth + 1] = PausedCall(call, caller)
        self._forget(frame.depth - FRAMES_KEPT)
        frame.has_step(index)
        return frame

    def _close(self, frame: PausedCall, call: Call, movement: Movement) -> None:
        movement.leave(call, frame)
        self._kept.pop(frame.depth).rewind()

    def _forget(self, depth: int) -> None:
        if depth in self._kept:
            (self._kept.pop(depth) if depth % FRAMES_KEPT else self._kept[depth]).rewind()

    def _replay(self, depth: int) -> PausedCall:
        frame = self._kept[next(above for above in range(depth, -1, -1) if above in self._kept)]
        frame.has_step(self.path[frame.depth])
        while frame.depth < depth:
            frame = self._open(frame.steps[self.path[frame.depth]], frame, self.path[frame.depth + 1])
            self._forget(frame.depth + FRAMES_KEPT)
        return frame
