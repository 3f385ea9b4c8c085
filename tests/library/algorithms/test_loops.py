import itertools
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    _2,
    accumulate,
    empty_list,
    fold_right,
    for_,
    from_python,
    inc,
    less,
    minus,
    partial_sum,
    plus,
    prepend,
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
@given(numbers, st.integers(), lists)
def test_fold_right_starts_at_the_last_item(values, start, mixed):
    assert_gives(fold_right[values, start, minus], reduce(lambda state, n: n - state, values[::-1], start))
    assert_gives(fold_right[from_python(mixed), empty_list, prepend], mixed)


@quick
@given(numbers, st.integers())
def test_partial_sum_gives_each_state_after_the_first(values, start):
    assert_gives(partial_sum[values, start], list(itertools.accumulate(values, initial=start))[1:])
    assert_gives(
        partial_sum[values, start, minus], list(itertools.accumulate(values, int.__sub__, initial=start))[1:]
    )


@quick
@given(st.integers(-20, 20), st.integers(-20, 20), st.integers(1, 5))
def test_for(start, stop, step):
    assert_gives(for_[start, less[_, stop], plus[_, step]], start + step * len(range(start, stop, step)))


def test_for_needs_a_condition():
    assert message_of(for_[0, str, inc]).endswith("expected a boolean or an integer as a condition, got str")
