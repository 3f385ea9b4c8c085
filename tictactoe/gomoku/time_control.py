"""Thinking within a tournament's limits: ever deeper searches, until the time or the memory would run out."""

import functools
import math
import time
from collections.abc import Callable
from typing import Any

from typelist import LimitError, limits, stats, to_python, unit

from .api import board_with
from .rules.strategy.levels import most_rounds
from .rules.turn import game_to_depth
from .spelling import DEFAULT_SIZE, Point, points_in

#: The level and the depth of each try. The first takes milliseconds, and is never cut short. Each later one
#: adds a round to level 3's search, whose earlier rounds are in the memo.
_TRIES = (1, 0), *((3, rounds) for rounds in range(to_python(most_rounds) + 1))
_WARM_UP_SECONDS = 0.5

#: The share of a move's time in which searches may run. Freeing their memory takes some of the rest.
_SEARCH_SHARE = 0.7
_RESERVED_SECONDS = 0.03
#: Each move takes this share of what is left of the match, so that it lasts however long the game is.
_MATCH_SHARE = 1 / 20
#: Kept back for the moves that may still come, since even the first try takes some time.
_RESERVED_MATCH_SECONDS = 2.0

# Memory is bounded by counting instantiations, which works on every system.
_IDLE_BYTES = 35_000_000
_BYTES_PER_STEP = 250
_USUAL_BYTES = 350_000_000


class Allowance:
    """The limits that a manager has set."""

    def __init__(self, turn_seconds: float = 5) -> None:
        self._turn_seconds = turn_seconds
        self._match_seconds: float | None = None  # until the manager gives it
        self._seconds_left = math.inf
        self._bytes = _USUAL_BYTES

    def set(self, key: str, value: int) -> None:
        """Record a limit from an `INFO` line. Unknown keys are ignored."""
        if key == "timeout_turn":
            self._turn_seconds = value / 1000
        elif key == "timeout_match":
            self._match_seconds = value / 1000 or math.inf
            self._seconds_left = self._match_seconds
        elif key == "time_left":
            self._seconds_left = value / 1000
        elif key == "max_memory":
            self._bytes = value or _USUAL_BYTES

    def start_game(self) -> None:
        self._seconds_left = self._match_seconds or math.inf

    def spend(self, seconds: float) -> None:
        """Keep the match's clock, for a manager that does not send `time_left`."""
        self._seconds_left -= seconds

    def seconds(self) -> float:
        """How long the searches for one move may run."""
        share = (self._seconds_left - _RESERVED_MATCH_SECONDS) * _MATCH_SHARE
        return min(self._turn_seconds, share) * _SEARCH_SHARE - _RESERVED_SECONDS

    def steps(self) -> int:
        """How many instantiations the searches for one move may make."""
        return (self._bytes - _IDLE_BYTES) // _BYTES_PER_STEP


def think(make_board: Callable[[], Any], seed: int, allowance: Allowance) -> Point | None:
    """The move of the last search that finished; None if the game is over.

    The board is made inside the `unit`, so that it is freed together with the search.
    """
    started = time.monotonic()
    with unit():
        board, last_step = make_board(), stats().instantiations + allowance.steps()
        point = _search(seed, *_TRIES[0], board)
        for level, depth in _TRIES[1:]:
            seconds = allowance.seconds() - (time.monotonic() - started)
            steps = last_step - stats().instantiations
            if seconds <= 0 or steps <= 0:
                break
            try:
                with limits(seconds=seconds, steps=steps):
                    point = _search(seed, level, depth, board)
            except LimitError:
                break
    allowance.spend(time.monotonic() - started)
    return point


@functools.cache
def warm_up() -> None:
    """Make one move before the clock starts, since the evaluator prepares templates on first use."""
    own, other = [(8, 8), (9, 8)], [(8, 9), (9, 9)]
    think(lambda: board_with(own, other, DEFAULT_SIZE), 0, Allowance(_WARM_UP_SECONDS))


def _search(seed: Any, level: Any, depth: Any, board: Any) -> Point | None:
    cell, *_ = to_python(game_to_depth[seed, level, board, depth])
    return next(iter(points_in(cell)), None)
