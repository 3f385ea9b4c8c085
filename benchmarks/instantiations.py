"""Templates as a user writes them, against the same functions under `functools.cache`."""

import functools
import statistics
import time
from collections.abc import Callable
from typing import Any, Literal

from typelist import (
    Template,
    TypeVar,
    dec,
    equal_to,
    evaluate,
    if_,
    modulus,
    or_,
    plus,
    stats,
    to_python,
    unit,
)

K = TypeVar("K")
N = TypeVar("N")
ROUNDS = 7
PRIME = 1_000_003


class sum_to(Template[N]):
    type: if_[equal_to[N, Literal[0]], Literal[0], plus[N, "sum_to[dec[N]]"]]


class binomial(Template[N, K]):
    type: if_[
        or_[equal_to[K, Literal[0]], equal_to[K, N]],
        Literal[1],
        modulus[plus["binomial[dec[N], dec[K]]", "binomial[dec[N], K]"], Literal[1_000_003]],
    ]


@functools.cache
def cached_sum_to(n: int) -> int:
    return 0 if n == 0 else n + cached_sum_to(n - 1)


@functools.cache
def cached_binomial(n: int, k: int) -> int:
    return 1 if k in (0, n) else (cached_binomial(n - 1, k - 1) + cached_binomial(n - 1, k)) % PRIME


def run() -> None:
    # `functools.cache` recurses on the C stack, so both sides climb in steps that it can take.
    _compare("sum_to, to 100,000", sum_to, cached_sum_to, [(n,) for n in range(400, 100_001, 400)])
    _compare("binomial[400, 200]", binomial, cached_binomial, [(400, 200)])


def _compare(label: str, template: Any, function: Any, calls: list[tuple[int, ...]]) -> None:
    ours, cached = [], []
    for _ in range(ROUNDS):
        function.cache_clear()
        cached.append(_seconds(lambda args: function(*args), calls))
        with unit():
            before = stats().instantiations
            ours.append(_seconds(lambda args: evaluate(template[args]), calls))
            count = stats().instantiations - before
            if to_python(template[calls[-1]]) != function(*calls[-1]):
                raise RuntimeError(f"{label}: the two sides disagree")
    seconds = statistics.median(ours)
    ratio = seconds / statistics.median(cached)
    rate = count / seconds / 1e6
    print(f"  {label}  {rate:5.2f} M instantiations/s  {ratio:4.1f} x the cached function's time")


def _seconds(call: Callable[[tuple[int, ...]], object], calls: list[tuple[int, ...]]) -> float:
    started = time.perf_counter()
    for args in calls:
        call(args)
    return time.perf_counter() - started
