"""The list operations that are measured, each in our notation and in Boost.Mp11's.

Run as `python -m benchmarks._workloads NAME SIZE MEASURE`, it evaluates one of them in a process of
its own, so with a cold memo and nothing compiled, and prints the CPU time or the bytes allocated,
and then the peak size of the process.
"""

import gc
import random
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _1,
    _2,
    accumulate,
    evaluate,
    from_python,
    inc,
    less,
    modulus,
    plus,
    reverse,
    sort,
    times,
    transform,
    type_list,
    unique,
)

from ._memory import peak_bytes

WARM_UP_SIZE = 300

Head = TypeVar("Head")
L = TypeVar("L")
Tail = TypeVar("Tail")


class sum_of_squares(Template[L]):
    type: Literal[0]


class sum_of_squares_of_cell(Specialization[sum_of_squares[type_list[Head, Tail]]]):
    type: plus[times[Head, Head], sum_of_squares[Tail]]


by_last_digits = less[modulus[_1, Literal[100]], modulus[_2, Literal[100]]]

CPP_DEFINITIONS = """
#include <boost/mp11.hpp>
using namespace boost::mp11;
template<class A> using inc = mp_int<A::value + 1>;
template<class A, class B> using by_last_digits = mp_bool<(A::value % 100 < B::value % 100)>;
template<class L> struct sum_of_squares { static constexpr long value = 0; };
template<class H, class... T> struct sum_of_squares<mp_list<H, T...>> {
    static constexpr long value = long(H::value) * H::value + sum_of_squares<mp_list<T...>>::value;
};
"""


class Workload(NamedTuple):
    ours: Callable[[Any], object]
    mp11: str  # in terms of the list L


def _of(template: Any, *rest: object) -> Callable[[Any], object]:
    return lambda items: template[items, *rest]


WORKLOADS = {
    "sort": Workload(_of(sort), "mp_sort<L, mp_less>"),
    "sort, own order": Workload(_of(sort, by_last_digits), "mp_sort<L, by_last_digits>"),
    "reverse": Workload(_of(reverse), "mp_reverse<L>"),
    "transform": Workload(_of(transform, inc), "mp_transform<inc, L>"),
    "unique": Workload(_of(unique), "mp_unique<L>"),
    "accumulate": Workload(_of(accumulate, 0), "mp_fold<L, mp_int<0>, mp_plus>"),
    "own recursion": Workload(_of(sum_of_squares), "mp_size_t<sum_of_squares<L>::value>"),
}


def numbers(size: int) -> list[int]:
    """The same input for both sides: random, with about a third of it repeats."""
    return random.Random(size).choices(range(size), k=size)


def _measure(name: str, size: int, measure: str) -> float:
    if measure == "warm seconds":  # with its code compiled already
        evaluate(WORKLOADS[name].ours(from_python(numbers(WARM_UP_SIZE))))
    expression = WORKLOADS[name].ours(from_python(numbers(size)))
    if measure == "bytes":
        tracemalloc.start()
        evaluate(expression)
        return tracemalloc.get_traced_memory()[1]
    gc.collect()  # or a full collection that the imports have made due falls into some runs
    started = time.process_time()
    evaluate(expression)
    return time.process_time() - started


if __name__ == "__main__":
    print(_measure(sys.argv[1], int(sys.argv[2]), sys.argv[3]), peak_bytes())
