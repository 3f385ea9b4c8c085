import pytest
from hypothesis import given

from tests.library.support import assert_gives, by_key, keyed_items, message_of, numbers, quick
from typelist import (
    _1,
    _2,
    first,
    from_python,
    greater,
    is_sorted,
    less,
    less_equal,
    max_element,
    min_element,
    sort,
    super_subclass,
    times,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(numbers)
def test_sort_and_is_sorted(values):
    assert_gives(sort[values], sorted(values))
    assert_gives(sort[values, greater], sorted(values, reverse=True))
    assert_gives(is_sorted[values], values == sorted(values))
    assert_gives(is_sorted[sorted(values), less_equal], True)


@pytest.mark.parametrize("order", [less, less_equal])
@quick
@given(keyed=keyed_items)
def test_sort_is_stable_whether_or_not_the_order_is_strict(order, keyed):
    assert_gives(sort[from_python(keyed), order[first[_1], first[_2]]], by_key(keyed))


def test_sort_takes_a_chain_of_classes():
    chain = [BaseException, Exception, LookupError, KeyError]
    assert_gives(sort[[chain[i] for i in (2, 1, 0, 0, 3)], super_subclass[_1, _2]], [BaseException, *chain])


def test_sort_refuses_items_that_have_no_order():
    assert message_of(sort[[1, str]]) == "less: expected two integers or two strings, got str"


@quick
@given(numbers.filter(bool))
def test_the_first_of_the_extremes_is_taken(values):
    by_size = less_equal[times[_1, _1], times[_2, _2]]
    assert_gives(min_element[values], min(values))
    assert_gives(max_element[values], max(values))
    assert_gives(min_element[values, by_size], min(values, key=abs))
    assert_gives(max_element[values, by_size], max(values, key=abs))


@pytest.mark.parametrize("extreme", [min_element, max_element])
def test_an_extreme_needs_one_item_and_compares_it_with_nothing(extreme):
    assert_gives(extreme[[int]], int)
    assert message_of(extreme[[]]) == f"{extreme.__name__}: expected a list with at least one item, got []"
