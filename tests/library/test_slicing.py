import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, lists, message_of, numbers, quick
from typelist import _, drop, from_python, greater, insert, partition, slice_, take

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists, items, st.data())
def test_cutting_and_inserting(values, item, data):
    start = data.draw(st.integers(0, len(values)))
    stop = data.draw(st.integers(start, len(values)))
    cells = from_python(values)
    assert_gives(take[start, cells], values[:start])
    assert_gives(drop[start, cells], values[start:])
    assert_gives(slice_[start, stop, cells], values[start:stop])
    assert_gives(insert[start, from_python(item), cells], [*values[:start], item, *values[start:]])


@quick
@given(numbers)
def test_partition(values):
    expected = [n for n in values if n > 0], [n for n in values if n <= 0]
    assert_gives(partition[values, greater[_, 0]], expected)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (take[3, [1, 2]], "take: the index 3 is out of range for a list of length 2"),
        (drop[-1, [1, 2]], "drop: the index -1 is out of range for a list of length 2"),
        (slice_[0, 3, [1, 2]], "slice_: the index 3 is out of range for a list of length 2"),
        (slice_[2, 1, [1, 2]], "slice_: the start 2 is past the stop 1"),
        (insert[3, int, [1, 2]], "insert: the index 3 is out of range for a list of length 2"),
        (take[[1, 2], 1], "take: expected an integer, got [1, 2]"),
        (partition[int, greater[_, 0]], "partition: expected a list, got int"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
