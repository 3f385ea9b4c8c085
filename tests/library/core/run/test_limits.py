"""Honest work finishes, and a runaway ends in an error."""

import math
import re
import subprocess
import sys
from pathlib import Path
from typing import TypeVarTuple

import pytest

import typelist
from tests.library.support import A, B, F, N, assert_gives, error_of
from typelist import (
    LimitError,
    Template,
    _,
    _1,
    accumulate,
    and_,
    apply,
    count_if,
    dec,
    erase,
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
    push_back,
    reverse,
    select,
    set_at,
    sort,
    times,
    to_python,
    transform,
    true_,
    type_list,
    unique,
    unit,
)

Ts = TypeVarTuple("Ts")


class endless(Template[N]):
    type: inc["endless[inc[N]]"]


class circular(Template[N]):
    type: "circular[N]"


class doubling(Template[*Ts]):
    type: "doubling[*Ts, *Ts]"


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


@pytest.mark.parametrize("bad", [-1, math.nan, "many"])
def test_a_limit_must_be_a_number_that_is_not_negative(bad):
    with pytest.raises(ValueError, match="steps must be a number"):
        limits(steps=bad)


RUNAWAY = """
import resource, sys
from typing import TypeVarTuple
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**8, 2 * 10**8))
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
        with limits(memory=10**8):
            evaluate(runaway)
    except LimitError as error:
        print(error.resource, error.__context__, len(str(error)) < 4096, to_python(reverse[[1, 2]]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_runaways_end_within_twice_the_limit_on_memory():
    root = Path(typelist.__file__).parents[1]
    printed = subprocess.check_output([sys.executable, "-c", RUNAWAY], cwd=root, text=True, timeout=300)
    assert printed == "memory None True [2, 1]\n" * 4
