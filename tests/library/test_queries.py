import pytest
from hypothesis import given

from tests.library.support import assert_gives, items, key, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    _2,
    all_of,
    any_of,
    contains,
    divides,
    from_python,
    greater,
    less_equal,
    max_element,
    min_element,
    none_of,
    times,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(numbers)
def test_quantifiers(values):
    positive = [n > 0 for n in values]
    assert_gives(all_of[values, greater[_, 0]], all(positive))
    assert_gives(any_of[values, greater[_, 0]], any(positive))
    assert_gives(none_of[values, greater[_, 0]], not any(positive))
    assert_gives(all_of[values], all(values))


def test_quantifiers_stop_at_the_item_that_settles_them():
    assert_gives(any_of[[1, 0], divides[1, _]], True)
    assert_gives(none_of[[1, 0], divides[1, _]], False)
    assert_gives(all_of[[2, 0], divides[1, _]], False)


@quick
@given(items, lists)
def test_contains(item, values):
    assert_gives(contains[from_python(item), from_python(values)], key(item) in map(key, values))


@quick
@given(numbers.filter(bool))
def test_the_first_of_the_extremes_is_taken(values):
    by_size = less_equal[times[_1, _1], times[_2, _2]]
    assert_gives(min_element[values], min(values))
    assert_gives(max_element[values], max(values))
    assert_gives(min_element[values, by_size], min(values, key=abs))
    assert_gives(max_element[values, by_size], max(values, key=abs))


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (min_element[[]], "min_element: expected a list with at least one item, got []"),
        (max_element[[]], "max_element: expected a list with at least one item, got []"),
        (any_of[[1], int], "any_of: expected a boolean or an integer as a condition, got int"),
        (contains[[1], 1], "contains: expected a list, got 1"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
