"""Holding one evaluation to its limits, and stopping a runaway.

Counting memory takes a walk over all that the evaluation holds. So a checkpoint only works out how much
it can have allocated, and the walk is made when that is enough to matter.
"""

import time
from collections.abc import Callable
from sys import getrefcount
from typing import Any

from ...errors import LimitError, needs_itself
from ...recursion import Steps
from ..chains import repeated_call
from ..meter import meter
from . import evaluator_lock
from .limits import DEFAULT_CPU_SECONDS, current_limits
from .memory import ByteCounter
from .units import Scope, paused_scopes

STEPS_BETWEEN_CHECKPOINTS = 1000

#: An evaluation is swept when it holds this much, and again whenever it has grown this many times over.
BYTES_AT_FIRST_SWEEP = 64_000_000
GROWTH_BETWEEN_SWEEPS = 3
#: A sweep starts at this fraction of its threshold. Waiting for the rest would cost a second count.
NEARLY = 0.9

# What is assumed between two counts of memory.
BYTES_PER_ENTRY = 200  # for a term, a result or a waiting call
BYTES_PER_STEP = 16  # for the items that a compiled loop collects

#: Clearing up after a runaway takes about this long for each term, result and waiting call.
#: It is stopped early if that would take it over its time by more than this fraction.
SECONDS_TO_FREE_ONE = 1e-6
OVERTIME = 0.1

#: Of a runaway's waiting calls, this many at each end pass its error on. The rest are dropped at once.
CALLS_UNWOUND = 100
#: This many of the innermost waiting calls are searched for a cycle, each time that their number doubles.
CALLS_SEARCHED = 1000
#: Reading a call is slower than making it, so a first search reads only one call for this many that wait.
CALLS_PER_CALL_READ = 20

_cpu_time = getattr(time, "thread_time", time.process_time)  # Python in a browser has no threads


class Budget:
    """What one evaluation may use, and what it holds."""

    def __init__(self) -> None:
        self.limits = current_limits()
        self.first_step = meter.count()
        self.clock = time.monotonic if "seconds" in self.limits else _cpu_time
        self.seconds = self.limits.get("seconds", DEFAULT_CPU_SECONDS)
        # Reading the CPU time is a system call, so that clock starts only at the first check.
        self.started = self.clock() if "seconds" in self.limits else 0.0
        self.scope = Scope()  # its terms and results
        self.foreign_entries = 0  # those in the scope that other threads made
        self.waiting: list[Steps] = []  # its calls that are not on Python's stack
        self.large_integers: dict[int, int] = {}  # by id; a tracer may hold them where no count looks
        self.other_bytes = 0  # of the Python values that it is building
        self.bytes_charged = 0  # by slow steps, whether or not it still holds them
        self.bytes_per_entry: float = BYTES_PER_ENTRY
        self.held = self.allocated_at_count = 0.0
        self.next_sweep = min(BYTES_AT_FIRST_SWEEP, self.limits["memory"] / GROWTH_BETWEEN_SWEEPS)
        self.next_count = min(BYTES_AT_FIRST_SWEEP, self.limits["memory"] / 10)
        self.next_search = CALLS_SEARCHED // 2
        self._refuel()

    def end(self) -> None:
        self.waiting.clear()
        self.large_integers.clear()
        self.scope.keep()

    def checkpoint(self) -> None:
        self._check_for_cycle()
        if self._steps() > self.limits["steps"]:
            raise self.exceeded("steps")
        self.check_time_and_memory()
        if evaluator_lock.is_wanted():
            self.give_way()
        self._refuel()

    def check_time_and_memory(self, bytes_charged: int = 0) -> None:
        self.bytes_charged += bytes_charged
        now = self.clock()
        self.started = self.started or now
        seconds_left = self.seconds - (now - self.started)
        seconds_to_free = self._entries() * SECONDS_TO_FREE_ONE
        if seconds_left <= max(seconds_to_free - OVERTIME * self.seconds, 0):
            raise self.exceeded("seconds")
        if self.estimate_bytes() > self.next_count:
            self._check_memory(may_sweep=seconds_left > 2 * seconds_to_free)

    def estimate_bytes(self) -> float:
        """What it held at the last count, and what it has allocated since."""
        return self.held + self._allocated() - self.allocated_at_count

    def give_way(self, meanwhile: Callable[[], Any] = lambda: None) -> Any:
        """Let other threads have a turn while this one does `meanwhile`. Their work is not charged here."""
        steps, entries = meter.count(), self.scope.entries()
        try:
            paused_scopes.add(self.scope)
            return evaluator_lock.give_way(meanwhile)
        finally:
            paused_scopes.discard(self.scope)
            self.first_step += meter.count() - steps
            self.foreign_entries = max(self.foreign_entries + self.scope.entries() - entries, 0)
            self._refuel()

    def exceeded(self, resource: str) -> LimitError:
        if resource == "memory":
            allowance = f"{self.limits[resource] / 1e6:,.10g} MB of memory"
        elif resource in self.limits:
            allowance = f"{self.limits[resource]:,.10g} {resource}"
        else:
            allowance = f"{self.seconds} seconds of CPU time"
        advice = f"If not, use `with limits({resource}=...)`"
        problem = f"no result within {allowance}; is this a runaway? {advice}"
        return self._stop(LimitError(problem, resource, allowance=allowance))

    def _refuel(self) -> None:
        """Make this the budget that steps are counted against, and issue fuel up to the next checkpoint."""
        meter.budget = self
        meter.refuel(int(min(STEPS_BETWEEN_CHECKPOINTS, self.limits["steps"] - self._steps())))

    def _steps(self) -> int:
        return meter.count() - self.first_step

    def _entries(self) -> int:
        return max(self.scope.entries() - self.foreign_entries, 0) + len(self.waiting)

    def _allocated(self) -> float:
        small = self._entries() * self.bytes_per_entry + self._steps() * BYTES_PER_STEP
        return small + self.bytes_charged + self.other_bytes

    def _check_memory(self, *, may_sweep: bool) -> None:
        limit = self.limits["memory"]
        mark = self.next_sweep * NEARLY if may_sweep else float("inf")
        if self._entries() * self.bytes_per_entry >= mark or (held := self._count_bytes()) >= mark:
            self.scope.sweep()
            held = self._count_bytes()
            self.next_sweep = min(max(self.next_sweep, held * GROWTH_BETWEEN_SWEEPS), limit / NEARLY)
        if held > limit:
            raise self.exceeded("memory")
        # The estimate may turn out too low, so it is never trusted with more than half of the limit.
        self.next_count = min(max(self.next_sweep, held / NEARLY), held + limit / 2)
        self.bytes_per_entry = max(BYTES_PER_ENTRY, held / max(self._entries(), 1))
        self.held, self.allocated_at_count = held, self._allocated()

    def _count_bytes(self) -> float:
        counter, entries, large = ByteCounter(), self.scope.entries(), self.large_integers
        self.foreign_entries = min(self.foreign_entries, entries)
        in_scope = self.scope.count_bytes(counter) * (1 - self.foreign_entries / max(entries, 1))
        for key in [key for key in large if getrefcount(large[key]) <= 2]:  # the dictionary's and the call's
            del large[key]
        return in_scope + counter.calls(self.waiting) + counter.values(large.values()) + self.other_bytes

    def _check_for_cycle(self) -> None:
        """Evaluation is pure, so a call that is waiting for an equal call will never end."""
        if len(self.waiting) >= self.next_search:
            self.next_search = 2 * len(self.waiting)
            calls = self.waiting[-CALLS_SEARCHED:]
            innermost = calls[-(len(self.waiting) // CALLS_PER_CALL_READ) :]
            if repeated_call(innermost) and (call := repeated_call(calls)):  # more calls give a better name
                raise self._stop(needs_itself(call))

    def _stop(self, error: LimitError) -> LimitError:
        error._has_lost_calls = len(self.waiting) > 2 * CALLS_UNWOUND
        del self.waiting[CALLS_UNWOUND:-CALLS_UNWOUND]
        return error
