"""Honest work finishes, and a runaway ends in an error."""

import asyncio
import math
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Literal, TypeVarTuple

import pytest

import typelist
from tests.library.support import A, B, F, N, assert_gives, error_of, tier
from typelist import (
    LimitError,
    Template,
    _,
    _1,
    accumulate,
    and_,
    apply,
    bit_xor,
    count_if,
    dec,
    erase,
    first,
    for_,
    from_python,
    generate,
    generator,
    if_,
    inc,
    index_of,
    iota,
    is_sorted,
    lambda_,
    last,
    length,
    less,
    limits,
    max_,
    merge,
    modulus,
    organize,
    outer,
    pair,
    plus,
    pow_,
    push_back,
    repeat,
    reverse,
    select,
    set_at,
    sort,
    str_concat,
    times,
    to_python,
    to_str,
    transform,
    true_,
    type_count,
    type_list,
    unique,
    unit,
)
from typelist.core.run.kernel import Kernel
from typelist.core.run.resources import budget
from typelist.tools import trace

Ts = TypeVarTuple("Ts")


class endless(Template[N]):
    type: inc["endless[inc[N]]"]


class circular(Template[N]):
    type: "circular[N]"


class doubling(Template[*Ts]):
    type: "doubling[*Ts, *Ts]"


@pytest.mark.slow
def test_lists_of_100_000_items():
    size = 100_000
    with unit():
        numbers = generate[size, generator[0, inc]]
        assert to_python(reverse[numbers]) == list(range(size))[::-1]
        assert_gives(accumulate[transform[numbers, inc], 0], size * (size + 1) // 2)
        assert_gives(count_if[select[numbers, modulus[_, 2]], less[_, 10]], 5)
        assert_gives(last[set_at[size - 2, int, erase[0, numbers]]], int)
        assert_gives(index_of[size - 1, organize[numbers]], size - 1)
        assert_gives(length[unique[merge[numbers, numbers]]], size)
        assert_gives(is_sorted[sort[numbers]], True)


def test_a_million_turns():
    assert_gives(for_[0, less[_, 1_000_000], inc[_]], 1_000_000)


def test_recursion_100_000_deep():
    class sum_to(Template[N]):
        type: if_[N, plus[N, "sum_to[dec[N]]"], 0]

    with unit():
        assert_gives(sum_to[100_000], 5_000_050_000)


@pytest.mark.usefixtures("each_tier")
@pytest.mark.parametrize(
    "runaway",
    [
        endless[0],
        for_[0, true_, inc],
        for_[0, true_, _1],
        apply[apply[outer[_1], _1], lambda_[apply[outer[_1], _1]]],
    ],
    ids=repr,
)
def test_the_limit_on_steps(runaway):
    with limits(steps=5000):
        error = error_of(runaway)
    assert isinstance(error, LimitError)
    assert error.resource == "steps"
    assert "5,000 steps" in error.message
    assert_gives(for_[0, less[_, 6000], inc], 6000)


@pytest.mark.usefixtures("each_tier")
def test_a_template_that_needs_its_own_result_is_reported_at_once():
    class ping(Template[N]):
        type: inc[last[transform[[N], "pong[_1]"]]]

    class pong(Template[N]):
        type: ping[modulus[inc[N], 3]]

    class spinning(Template[N], memoised=False):
        type: "spinning[N]"

    with limits(steps=10_000):
        assert error_of(spinning[0]).message == "spinning[0] needs the result of itself, so it has none"
        assert error_of(circular[0]).message == "circular[0] needs the result of itself, so it has none"
        assert re.fullmatch(r"p[io]ng\[[012]\] needs the result of itself.*", error_of(ping[0]).message)


def test_a_long_cycle_is_reported_too():
    class ring(Template[N]):
        type: inc["ring[modulus[inc[N], 300]]"]

    with limits(steps=50_000):
        assert re.fullmatch(r"ring\[\d+\] needs the result of itself.*", error_of(ring[0]).message)


@pytest.mark.parametrize(
    ("resource", "limit", "runaway"),
    [
        ("seconds", 0.05, for_[0, true_, _1]),
        ("memory", 20e6, for_[0, true_, pair[_1, _1]]),
        ("memory", 20e6, for_[[0], true_, merge[_1, _1]]),
    ],
)
def test_the_limits_on_time_and_memory(resource, limit, runaway):
    with limits(**{resource: limit}):
        assert error_of(runaway).resource == resource


@pytest.mark.parametrize(
    ("limit", "words"), [({"steps": 2e3}, "2,000 steps"), ({"memory": 200_000}, "0.2 MB of memory")]
)
def test_an_error_states_the_limit_as_it_was_meant(limit, words):
    with limits(**limit):
        assert error_of(for_[0, true_, pair[_1, _1]]).allowance == words


class after_a_pause(Template[N], _kernel=Kernel(lambda args: time.sleep(0.6) or args[0])): ...


def test_a_pause_counts_towards_a_deadline_but_not_towards_the_default_limit(monkeypatch):
    monkeypatch.setattr(budget, "DEFAULT_CPU_SECONDS", 0.5)
    assert_gives(for_[after_a_pause[0], less[_, 2001], inc], 2001)
    with limits(seconds=0.5):
        assert error_of(for_[after_a_pause[0], less[_, 2002], inc]).allowance == "0.5 seconds"


HUGE = 7**100_000  # 37 KB


@pytest.mark.parametrize("run", [error_of, lambda runaway: trace(runaway).error], ids=["evaluate", "trace"])
@pytest.mark.parametrize(
    "step", [inc, modulus[times[HUGE, plus[HUGE, _1]], 1009], type_count[_1, iota[2000]]], ids="123"
)
def test_the_default_limit_stops_a_runaway_however_slow_its_steps(step, run, monkeypatch):
    monkeypatch.setattr(budget, "DEFAULT_CPU_SECONDS", 0.1)
    assert run(for_[0, true_, step]).allowance == "0.1 seconds of CPU time"


def test_few_slow_operations_run_between_two_checks_of_the_time():
    calls = []

    class slow(Template[N], _kernel=Kernel(lambda args: calls.append(time.sleep(0.01)) or args[0] + 1)): ...

    with limits(seconds=0.02):
        assert error_of(for_[0, true_, slow]).resource == "seconds"
    assert len(calls) < 25


LONG_TEXT = Literal["x" * 37_000]


@pytest.mark.parametrize(
    "step",
    [
        lambda: plus[_1, HUGE],
        lambda: bit_xor[_1, HUGE],
        lambda: pair[_1, plus[_1, HUGE]],
        lambda: str_concat[LONG_TEXT, to_str[_1]],
    ],
    ids=["sums", "bits", "pairs", "strings"],
)
def test_large_values_are_refused_near_the_limit(step):
    with unit(), limits(memory=40e6):
        assert_gives(length[transform[iota[900], step()]], 900)
    with unit(), limits(memory=40e6):
        assert error_of(transform[iota[2000], step()]).resource == "memory"


KEEPING = {
    "term": "length[accumulate[iota[N], empty_list, type_list[pair[bit_xor[_2, A], 0], _1]]]",
    "key": "count_if[iota[N], remembered[bit_xor[_1, A]]]",
    "result": "count_if[iota[N], flipped[_1, A]]",
    "waiting call": "nested[N, A]",
}


@pytest.mark.parametrize("body", KEEPING.values(), ids=KEEPING)
def test_compiled_code_is_charged_wherever_it_keeps_a_large_integer(body, module):
    mine = module(f"""
        A, N = TypeVar("A"), TypeVar("N")
        class remembered(Template[N]):
            type: if_[less[N, 0], "remembered[inc[N]]", 1]
        class flipped(Template[N, A]):
            type: if_[less[N, 0], "flipped[inc[N], A]", bit_xor[N, A]]
        class nested(Template[N, A], memoised=False):
            type: if_[N, bit_count[bit_or[bit_xor[N, A], "nested[dec[N], A]"]], 0]
        class keeping(Template[N, A]):
            type: {body}
    """)
    with unit():
        to_python(mine.keeping[1000, 5])  # from here on, the interpreter sees no integer
    with unit(), limits(memory=40e6):
        assert error_of(mine.keeping[3000, HUGE]).resource == "memory"


def test_large_integers_do_not_make_a_later_evaluation_count_its_memory(monkeypatch):
    assert_gives(length[transform[iota[100], bit_xor[_1, HUGE]]], 100)
    monkeypatch.delattr(budget.Budget, "_count_bytes")
    assert_gives(for_[0, less[_, 50_000], inc], 50_000)


def test_a_trace_is_charged_for_the_large_integers_that_it_keeps():
    with limits(memory=20e6):
        assert trace(for_[HUGE, less[_, HUGE + 3000], inc]).error.resource == "memory"


def test_a_large_value_counts_once_and_only_while_it_is_held():
    with unit(), limits(memory=10e6):
        assert_gives(length[first[pair[iota[20_000], pow_[7, 300_000]]]], 20_000)
        assert_gives(length[repeat[5000, HUGE]], 5000)
        assert to_python(for_[HUGE, less[_, HUGE + 3000], inc]) - HUGE == 3000


class one_more(Template[N]):
    type: merge[N, length[N]]


@pytest.mark.parametrize("step", [push_back[length[_1], _1], one_more], ids=["library", "own"])
def test_the_memory_of_a_loop_follows_the_size_of_its_result(step):
    with unit(), limits(memory=10e6):  # its earlier states would take 30 MB
        assert_gives(for_[[], less[length[_1], 500], step], list(range(500)))


def test_a_long_evaluation_keeps_the_results_of_recursive_templates():
    class paths(Template[N]):
        type: if_[N, max_["paths[dec[N]]", plus[length[iota[100, times[N, 100]]], "paths[dec[N]]"]], 0]

    with unit(), limits(memory=10e6, steps=1e6):
        assert_gives(paths[1000], 100_000)


def test_so_it_does_of_a_template_that_is_given_itself_as_a_function():
    class paths(Template[F, A, B]):
        type: if_[and_[A, B], plus[apply[F, F, dec[A], B], apply[F, F, A, dec[B]]], 1]

    with unit(), limits(memory=30e6, steps=250 * 260):
        assert_gives(paths[paths, 250, 250], math.comb(500, 250))


def test_every_level_of_an_interpreted_expression_counts_towards_memory():
    class nested(Template[N]):
        type: if_[N, inc[inc[inc[inc["nested[dec[N]]"]]]], 0]

    with tier("interpreted"), limits(memory=5e6):  # each call holds about 3 KB
        assert_gives(nested[1000], 4000)
        assert error_of(nested[5000]).resource == "memory"


def test_long_numbers_count_towards_memory():
    class doubled(Template[N]):
        type: type_list[N, "doubled[plus[N, N]]"]

    with limits(memory=20e6):
        assert error_of(doubled[2**100_000]).resource == "memory"


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: (inner, 1)], ids=["lists", "tuples"])
def test_python_values_of_any_depth(wrap):
    value = 7
    for _level in range(5000):
        value = wrap(value)
    back = to_python(from_python(value))
    for _level in range(5000):
        back = back[0]
    assert back == 7


def test_an_expression_of_any_depth():
    expression = 0
    for _level in range(5000):
        expression = inc[expression]
    assert_gives(pair[expression, length[[inc[1]] * 5000]], (5000, 5000))


@pytest.mark.slow
def test_arguments_that_double_at_each_step():
    with unit():
        assert "is this a runaway?" in error_of(doubling[0]).message


def test_a_small_term_that_unfolds_without_end():
    doubled = accumulate[generate[100, generator[0, inc]], int, pair[_1, _1]]
    with limits(memory=20e6), pytest.raises(LimitError):
        to_python(doubled)


def test_limits_nest_and_apply_to_each_evaluation():
    with limits(steps=1000), limits(seconds=math.inf):
        for start in range(20):
            assert_gives(for_[start, less[_, 100], inc], 100)
        assert error_of(endless[0]).resource == "steps"


def test_one_limits_object_serves_two_tasks():
    few = limits(steps=1000)

    async def task(turns):
        with few:
            for _turn in range(turns):
                await asyncio.sleep(0)
            assert error_of(endless[0]).resource == "steps"
        return to_python(for_[turns, less[_, 2000], inc])

    async def both():
        return await asyncio.gather(task(1), task(2))

    assert asyncio.run(both()) == [2000, 2000]


@pytest.mark.parametrize("bad", [-1, math.nan, "many"])
def test_a_limit_must_be_a_number_that_is_not_negative(bad):
    with pytest.raises(ValueError, match="steps must be a number"):
        limits(steps=bad)


RUNAWAY = """
import resource, sys
from typing import Literal, TypeVarTuple
resource.setrlimit(resource.RLIMIT_AS, (10**8, 10**8))
from typelist import *
N = TypeVar("N")
class endless(Template[N]):
    type: inc["endless[inc[N]]"]
class counting(Template[N], memoised=False):
    type: type_list[N, "counting[inc[N]]"]
Ts = TypeVarTuple("Ts")
class widening(Template[*Ts]):
    type: inc["widening[*Ts, 0]"]
for runaway in endless[0], counting[0], widening[0], for_[0, true_, pair[_1, _1]]:
    try:
        with limits(memory=3 * 10**7):
            evaluate(runaway)
    except LimitError as error:
        print(error.resource, error.__context__, len(str(error)) < 4096, to_python(reverse[[1, 2]]))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_runaways_end_near_the_limit_on_memory():
    root = Path(typelist.__file__).parents[1]
    printed = subprocess.check_output([sys.executable, "-c", RUNAWAY], cwd=root, text=True, timeout=300)
    assert printed == "memory None True [2, 1]\n" * 4
