"""Counting the work, and stopping a runaway.

Each instantiation takes one unit of `meter.fuel`. The clock and the memory are read only when the
fuel runs out, at a checkpoint, so the common case is one subtraction and one comparison.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar, Token
from time import monotonic

from ..errors import LimitError
from ..recursion import Steps
from ..terms import Value
from . import turns
from .chains import repeated_call
from .memory import bytes_of_calls, bytes_of_items
from .units import Scope

STEPS_BETWEEN_CHECKPOINTS = 1000
SECONDS_BETWEEN_MEMORY_CHECKS = 0.01

#: An evaluation is swept when it holds this much, and again whenever it has grown this many times over.
BYTES_AT_FIRST_SWEEP = 64_000_000
GROWTH_BETWEEN_SWEEPS = 3

#: Clearing up after a runaway takes about this long for each term, result and waiting call.
#: It is stopped early if that would take it over its time by more than this fraction.
SECONDS_TO_FREE_ONE = 1e-6
OVERTIME = 0.1

#: Of a runaway's waiting calls, this many at each end pass its error on. The rest are dropped at once.
CALLS_UNWOUND = 100
#: This many of the innermost waiting calls are searched for a cycle, each time that their number doubles.
CALLS_SEARCHED = 1000


class limits:
    """Sets the budget of each evaluation in the `with` block; past it comes a `LimitError`.

    `steps` counts instantiations, and `memory` the bytes that the evaluation holds. What is not given
    stays as it was. The defaults are 100 million steps, 20 seconds and 1 GB; `math.inf` lifts a limit.

    >>> with limits(steps=100_000, seconds=5):
    ...     to_python(for_[0, less[_, 1000], inc])
    1000
    """

    def __init__(
        self, *, steps: float | None = None, seconds: float | None = None, memory: float | None = None
    ) -> None:
        asked = {"steps": steps, "seconds": seconds, "memory": memory}
        self._changes = {name: limit for name, limit in asked.items() if limit is not None}
        self._tokens: list[Token[dict[str, float]]] = []
        for name, limit in self._changes.items():
            if not isinstance(limit, int | float) or not limit >= 0:
                raise ValueError(f"limits: {name} must be a number that is not negative, got {limit!r}")

    def __enter__(self) -> None:
        self._tokens.append(_limits.set(_limits.get(DEFAULT_LIMITS) | self._changes))

    def __exit__(self, *exception: object) -> None:
        _limits.reset(self._tokens.pop())


DEFAULT_LIMITS: dict[str, float] = {"steps": 100_000_000, "seconds": 20, "memory": 1_000_000_000}
_limits: ContextVar[dict[str, float]] = ContextVar("typelist limits")


class Budget:
    """What one evaluation may use, and what it holds."""

    def __init__(self) -> None:
        self.limits = _limits.get(DEFAULT_LIMITS)
        self.first_step = meter.count()
        self.started = self.memory_checked = monotonic()
        self.scope = Scope()  # its terms and results
        self.waiting: list[Steps] = []  # its calls that are not on Python's stack
        self.items: Sequence[Value] = ()  # the longest list that a compiled loop is collecting
        self.other_bytes = 0.0  # what it is building that is not a term, less what other threads have made
        self.next_sweep = min(BYTES_AT_FIRST_SWEEP, self.limits["memory"] / GROWTH_BETWEEN_SWEEPS)
        self.next_search = CALLS_SEARCHED // 2

    def steps_left(self) -> float:
        return self.limits["steps"] - (meter.count() - self.first_step)

    def bytes_held(self) -> float:
        outside_tables = bytes_of_calls(self.waiting) + bytes_of_items(self.items) + self.other_bytes
        return self.scope.bytes_held() + outside_tables

    def check_time_and_memory(self) -> None:
        now = monotonic()
        seconds_left = self.limits["seconds"] - (now - self.started)
        seconds_to_free = (self.scope.entries() + len(self.waiting)) * SECONDS_TO_FREE_ONE
        if seconds_left < max(seconds_to_free - OVERTIME * self.limits["seconds"], 0):
            raise self.exceeded("seconds")
        if now - self.memory_checked < SECONDS_BETWEEN_MEMORY_CHECKS:
            return
        held = self.bytes_held()
        if held > self.next_sweep and seconds_left > 2 * seconds_to_free:  # or the sweep would run over
            self.scope.sweep()
            held = self.bytes_held()
            self.next_sweep = max(self.next_sweep, held * GROWTH_BETWEEN_SWEEPS)
        if held > self.limits["memory"]:
            raise self.exceeded("memory")
        self.memory_checked = monotonic()

    def check_for_cycle(self) -> None:
        """Evaluation is pure, so a call that is waiting for an equal call will never end."""
        if len(self.waiting) >= self.next_search:
            self.next_search = 2 * len(self.waiting)
            if call := repeated_call(self.waiting[-CALLS_SEARCHED:]):
                raise self._stop(needs_itself(call))

    def give_way(self) -> None:
        """Let another thread have a turn, at no cost to this budget."""
        steps, time, held = meter.count(), monotonic(), self.scope.bytes_held()
        try:
            turns.give_way()
        finally:
            self.first_step += meter.count() - steps
            self.started += monotonic() - time
            self.other_bytes -= max(self.scope.bytes_held() - held, 0)
            meter.start(self)

    def exceeded(self, resource: str) -> LimitError:
        limit = self.limits[resource]
        allowance = f"{limit / 1e6:,.0f} MB of memory" if resource == "memory" else f"{limit:,} {resource}"
        advice = f"If not, use `with limits({resource}=...)`"
        problem = f"no result within {allowance}; is this a runaway? {advice}"
        return self._stop(LimitError(problem, resource, allowance=allowance))

    def _stop(self, error: LimitError) -> LimitError:
        error._has_lost_calls = len(self.waiting) > 2 * CALLS_UNWOUND
        del self.waiting[CALLS_UNWOUND:-CALLS_UNWOUND]
        return error


def needs_itself(call: str) -> LimitError:
    return LimitError(f"{call} needs the result of itself, so it has none")


class Meter:
    """The running count of instantiations, kept as fuel that was issued and is not yet burnt."""

    __slots__ = ("budget", "fuel", "issued")

    budget: Budget

    def __init__(self) -> None:
        self.fuel = self.issued = 0

    def count(self) -> int:
        return self.issued - self.fuel

    def start(self, budget: Budget) -> None:
        self.budget = budget
        self.refuel()

    def refuel(self) -> None:
        fuel = int(min(STEPS_BETWEEN_CHECKPOINTS, self.budget.steps_left()))
        self.issued, self.fuel = self.count() + fuel, fuel


meter = Meter()


def count_step() -> None:
    meter.fuel -= 1
    if meter.fuel < 0:
        checkpoint()


def checkpoint(items: Sequence[Value] = ()) -> None:
    """Called when the fuel has run out: stop here, or get some more. A compiled loop passes its `items`."""
    budget = meter.budget
    if len(items) > len(budget.items):
        budget.items = items
    budget.check_for_cycle()
    if budget.steps_left() < 0:
        raise budget.exceeded("steps")
    budget.check_time_and_memory()
    if turns.is_wanted():
        budget.give_way()
    meter.refuel()


class Stats:
    """A snapshot of the work done by all threads since the program began."""

    def __init__(self, instantiations: int) -> None:
        self.instantiations = instantiations

    def __repr__(self) -> str:
        return f"Stats(instantiations={self.instantiations})"


def stats(template: type | None = None) -> Stats:
    """The work done so far. `instantiations` counts the bodies run, of templates and of functions.

    Given a template, it counts only the instantiations of it that are remembered now.

    >>> before = stats().instantiations
    >>> to_python(for_[0, less[_, 7], plus[_, 7]])
    7
    >>> stats().instantiations > before
    True
    """
    if template is None:
        return Stats(meter.count())
    definition = getattr(template, "__definition__", None)
    if definition is None:
        raise TypeError(f"stats: expected a bare template, got {template!r:.80}")
    return Stats(len(definition.memo))
