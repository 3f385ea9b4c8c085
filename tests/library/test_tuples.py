import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, message_of, quick
from typelist import fifth, first, fourth, from_python, make_tuple, second, third

pytestmark = pytest.mark.usefixtures("each_tier")
SLOTS = [first, second, third, fourth, fifth]


@quick
@given(st.lists(items, max_size=6))
def test_a_tuple_has_just_the_slots_that_it_was_given(values):
    made = make_tuple[tuple(map(from_python, values))]
    assert_gives(made, tuple(values))
    for slot, value in zip(SLOTS, values, strict=False):
        assert_gives(slot[made], value)
    for slot in SLOTS[len(values) :]:
        assert message_of(slot[made]).startswith(f"{slot.__name__}: no specialization matches")
