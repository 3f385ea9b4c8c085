import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    _2,
    accumulate,
    divides,
    empty_list,
    for_,
    from_python,
    generate,
    generator,
    inc,
    less,
    minus,
    plus,
    times,
    type_list,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(numbers, st.integers(), lists)
def test_accumulate_folds_from_the_left(values, start, mixed):
    assert_gives(accumulate[values, start], start + sum(values))
    assert_gives(accumulate[values, start, minus], start - sum(values))
    assert_gives(accumulate[from_python(mixed), empty_list, type_list[_2, _1]], mixed[::-1])


def test_accumulate_adds_only_integers_by_default():
    assert message_of(accumulate[[str], 0]) == "plus: expected an integer, got str"


@quick
@given(st.integers(-20, 20), st.integers(-20, 20), st.integers(1, 5))
def test_for(start, stop, step):
    assert_gives(for_[start, less[_, stop], plus[_, step]], start + step * len(range(start, stop, step)))


def test_for_needs_a_condition():
    assert message_of(for_[0, str, inc]).endswith("expected a boolean or an integer as a condition, got str")


@quick
@given(st.integers(0, 12), st.integers())
def test_generate(size, start):
    assert_gives(generate[size, generator[start, times[_, 3]]], [start * 3**n for n in range(size)])


def test_generate_computes_nothing_past_the_last_item():
    assert_gives(generate[2, generator[2, divides[1, _]]], [2, 0])


def test_generate_needs_a_count_and_a_generator():
    assert (
        message_of(generate[-1, generator[0, inc]])
        == "generate: expected a count that is not negative, got -1"
    )
    assert message_of(generate[1, int]) == "generate: expected a generator[T, F], got int"
