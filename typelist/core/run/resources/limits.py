"""Setting the limits of an evaluation."""

from contextvars import ContextVar

DEFAULT_LIMITS: dict[str, float] = {"steps": 100_000_000, "memory": 1_000_000_000}
#: Unless `seconds` is set, an evaluation may use this much CPU time, which a crowded machine does not change.
DEFAULT_CPU_SECONDS = 20

#: The limits of each `with` block that this thread or task is in, innermost last.
_stack: ContextVar[tuple[dict[str, float], ...]] = ContextVar("typelist limits", default=())


class limits:
    """Sets the budget of each evaluation in the `with` block; past it comes a `LimitError`.

    `steps` counts instantiations, and `memory` the bytes that the evaluation holds. What is not given
    stays as it was, and `math.inf` lifts a limit. The defaults are 100 million steps, 1 GB, and 20 seconds
    of CPU time. `seconds` replaces the last with a deadline by the clock.

    >>> with limits(steps=100_000, seconds=5):
    ...     to_python(for_[0, less[_, 1000], inc])
    1000
    """

    def __init__(
        self, *, steps: float | None = None, seconds: float | None = None, memory: float | None = None
    ) -> None:
        asked = {"steps": steps, "seconds": seconds, "memory": memory}
        self._changes = {name: limit for name, limit in asked.items() if limit is not None}
        for name, limit in self._changes.items():
            if not isinstance(limit, int | float) or not limit >= 0:
                raise ValueError(f"limits: {name} must be a number that is not negative, got {limit!r}")

    def __enter__(self) -> None:
        _stack.set((*_stack.get(), current_limits() | self._changes))

    def __exit__(self, *exception: object) -> None:
        _stack.set(_stack.get()[:-1])


def current_limits() -> dict[str, float]:
    stack = _stack.get()
    return stack[-1] if stack else DEFAULT_LIMITS
