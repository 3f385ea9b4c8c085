import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, by_key, keyed_items, lists, message_of, quick
from typelist import from_python, random_shuffle, shuffle

pytestmark = pytest.mark.usefixtures("each_tier")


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
