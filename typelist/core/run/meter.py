"""Counting steps.

Each instantiation takes one unit of `meter.fuel`. The budget is consulted only when the fuel runs out,
at a checkpoint, so the common case is one subtraction and one comparison.
"""

from typing import Any


class Meter:
    """The running count of instantiations, kept as fuel that was issued and is not yet burnt."""

    __slots__ = ("budget", "fuel", "issued")

    budget: Any  # the `resources.budget.Budget` of the evaluation that is running

    def __init__(self) -> None:
        self.fuel = self.issued = 0

    def count(self) -> int:
        return self.issued - self.fuel

    def refuel(self, fuel: int) -> None:
        self.issued, self.fuel = self.count() + fuel, fuel


meter = Meter()


def count_step() -> None:
    meter.fuel -= 1
    if meter.fuel < 0:
        checkpoint()


def checkpoint() -> None:
    """Called when the fuel has run out: stop here, or get some more."""
    meter.budget.checkpoint()


def hasten_checkpoint(steps: int) -> None:
    """Called by an operation that may take as long as this many steps. They are not counted as steps."""
    meter.fuel -= steps
    meter.issued -= steps


def check_budget(size: int = 0) -> None:
    """Called by a step that is too slow to wait for the next checkpoint. It allocates about `size` bytes."""
    meter.budget.check_time_and_memory(size)


def charge_integer(number: int) -> None:
    """As `check_budget`, for a step that has made this large integer."""
    meter.budget.large_integers[id(number)] = number
    check_budget(number.__sizeof__())
