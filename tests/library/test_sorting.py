import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, lists, message_of, numbers, quick
from typelist import (
    _1,
    _2,
    first,
    from_python,
    greater,
    is_sorted,
    less,
    less_equal,
    random_shuffle,
    shuffle,
    sort,
    super_subclass,
)

pytestmark = pytest.mark.usefixtures("each_tier")
keyed_items = st.lists(st.tuples(st.integers(0, 3), items), max_size=10)


def by_key(keyed):
    return sorted(keyed, key=lambda entry: entry[0])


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
@given(keyed_items)
def test_shuffle_orders_by_key_and_keeps_ties(keyed):
    values, keys = [value for _, value in keyed], [key for key, _ in keyed]
    assert_gives(shuffle[from_python(values), keys], [value for _, value in by_key(keyed)])


def test_shuffle_refuses_unequal_lengths():
    assert message_of(shuffle[[int], [1, 2]]) == "shuffle: expected lists of equal length, got 1 and 2"


@quick
@given(st.integers(), lists)
def test_random_shuffle(seed, values):
    state = seed
    keyed = [(state := (state * 1140671485 + 12820163) % 2**24, value) for value in values]
    assert_gives(random_shuffle[seed, from_python(values)], [value for _, value in by_key(keyed)])


def test_a_seed_must_be_an_integer():
    assert message_of(random_shuffle[str, [1]]) == "random_shuffle: expected an integer, got str"
