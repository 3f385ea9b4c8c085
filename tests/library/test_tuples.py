import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, message_of, quick
from typelist import evaluate, fifth, first, fourth, from_python, make_pair, make_tuple, pair, second, third

pytestmark = pytest.mark.usefixtures("each_tier")


def test_a_pair_has_two_slots():
    assert evaluate(make_pair[1, True]) is pair[1, True]
    assert_gives(first[pair[1, True]], 1)
    assert_gives(second[pair[1, True]], True)
    assert "third: no case fits pair[1, True]; expected tuple_[_, _, A, *Ts]" in message_of(
        third[pair[1, True]]
    )


def test_a_list_has_no_slots():
    assert message_of(first[[1, 2]]).startswith("first: no case fits [1, 2]; expected pair[A, _] or")


SLOTS = [first, second, third, fourth, fifth]


@quick
@given(st.lists(items, max_size=6))
def test_a_tuple_has_just_the_slots_that_it_was_given(values):
    made = make_tuple[tuple(map(from_python, values))]
    assert_gives(made, tuple(values))
    for slot, value in zip(SLOTS, values, strict=False):
        assert_gives(slot[made], value)
    for slot in SLOTS[len(values) :]:
        assert message_of(slot[made]).startswith(f"{slot.__name__}: no case fits")
