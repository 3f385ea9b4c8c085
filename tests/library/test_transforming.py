import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    divides,
    from_python,
    head,
    inc,
    is_type_list,
    list_of,
    reverse,
    tail,
    transform,
    transform2,
    transform_if,
    transform_tail,
    transform_tail_if,
    tuple_,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def with_suffixes_changed(values, change, holds=lambda item: True):
    values, index = list(values), 0
    while index < len(values):
        if holds(values[index]):
            values[index:] = change(values[index:])
        index += 1
    return values


@quick
@given(lists)
def test_transform_leaves_list_results_nested(values):
    assert_gives(transform[from_python(values), list_of[_1, _1]], [[value, value] for value in values])


def test_transform_reports_the_item_that_failed():
    assert message_of(transform[[1, str], inc]) == "inc: expected an integer, got str"


@quick
@given(numbers)
def test_transform_if_evaluates_nothing_where_the_condition_fails(values):
    assert_gives(transform_if[values, divides[2520, _], _1], [value and 2520 // value for value in values])


@quick
@given(st.lists(st.tuples(items, items), max_size=6))
def test_transform2(pairs):
    left, right = ([entry[side] for entry in pairs] for side in (0, 1))
    assert_gives(transform2[from_python(left), from_python(right), tuple_], pairs)


def test_transform2_refuses_unequal_lengths():
    assert message_of(transform2[[1], [], inc]) == "transform2: expected lists of equal length, got 1 and 0"


@pytest.mark.parametrize(
    ("function", "change"), [(reverse, lambda rest: rest[::-1]), (tail, lambda rest: rest[1:])]
)
@quick
@given(values=lists)
def test_transform_tail(function, change, values):
    written = from_python(values)
    assert_gives(transform_tail[written, function], with_suffixes_changed(values, change))
    assert_gives(
        transform_tail_if[written, function, is_type_list],
        with_suffixes_changed(values, change, lambda item: isinstance(item, list)),
    )


def test_a_suffix_must_become_a_list():
    assert message_of(transform_tail[[1, 2], head]) == "transform_tail: expected a list, got 1"
