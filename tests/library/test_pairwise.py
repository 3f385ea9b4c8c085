import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, message_of, quick
from typelist import from_python, inc, transform2, tuple_

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(st.lists(st.tuples(items, items), max_size=6))
def test_transform2(pairs):
    left, right = ([entry[side] for entry in pairs] for side in (0, 1))
    assert_gives(transform2[from_python(left), from_python(right), tuple_], pairs)


def test_transform2_refuses_unequal_lengths():
    assert message_of(transform2[[1], [], inc]) == "transform2: expected lists of equal length, got 1 and 0"
