"""Counting the work, and stopping a runaway.

Each instantiation takes one unit of `meter.fuel`. The clock and the memory are read only when the
fuel runs out, at a checkpoint, so the common case is one subtraction and one comparison.
"""

from __future__ import annotations

import os
import sys
from _contextvars import ContextVar
from time import monotonic
from typing import TYPE_CHECKING

from . import turns
from .errors import LimitError

if TYPE_CHECKING:
    from _contextvars import Token

    from .units import Scope

STEPS_BETWEEN_CHECKPOINTS = 1000
SECONDS_BETWEEN_MEMORY_CHECKS = 0.02


class limits:
    """Sets the budget of each evaluation in the `with` block; past it comes a `LimitError`.

    `steps` counts instantiations, and `memory` is growth in bytes. What is not given stays as it
    was. The defaults are 100 million steps, 20 seconds and 1 GB; `math.inf` lifts a limit.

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
    """What one evaluation may use, and where it began."""

    def __init__(self) -> None:
        self.limits = _limits.get(DEFAULT_LIMITS)
        self.first_step = meter.count()
        self.started = self.memory_checked = monotonic()
        self.first_memory: int | None = None
        self.scope: Scope | None = None  # what a long evaluation has made, to free if it runs away

    def steps_left(self) -> float:
        return self.limits["steps"] - (meter.count() - self.first_step)

    def check_time_and_memory(self) -> None:
        now = monotonic()
        if now - self.started > self.limits["seconds"]:
            raise self.exceeded("seconds")
        if now - self.memory_checked < SECONDS_BETWEEN_MEMORY_CHECKS:
            return
        self.memory_checked = now
        if self.first_memory is None:
            from .units import Scope  # short evaluations never need it

            self.first_memory, self.scope = _resident_bytes(), Scope()
        elif _resident_bytes() - self.first_memory > self.limits["memory"]:
            raise self.exceeded("memory")

    def give_way(self) -> None:
        """Let another thread have a turn, at no cost to this budget."""
        steps, time = meter.count(), monotonic()
        turns.give_way()
        self.first_step += meter.count() - steps
        self.started += monotonic() - time
        meter.start(self)

    def exceeded(self, resource: str) -> LimitError:
        limit = self.limits[resource]
        amount = f"{limit / 1e6:,.0f} MB of memory" if resource == "memory" else f"{limit:,} {resource}"
        return LimitError(
            f"no result within {amount}; is this a runaway? If not, use `with limits({resource}=...)`",
            resource,
        )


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


def checkpoint() -> None:
    """Called when the fuel has run out: stop here, or get some more."""
    budget = meter.budget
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


def _resident_bytes() -> int:
    """The size of the process, or 0 where it cannot be read; the other limits still hold there."""
    if sys.platform == "win32":
        return 0
    try:
        with open("/proc/self/statm", "rb") as sizes:
            return int(sizes.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
