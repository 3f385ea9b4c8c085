import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, key, lists, message_of, quick
from typelist import chunks, drop, from_python, rotate, slice_, split, split_on, starts_with, take, windows

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists, st.data())
def test_cutting(values, data):
    start = data.draw(st.integers(0, len(values)))
    stop = data.draw(st.integers(start, len(values)))
    cells = from_python(values)
    assert_gives(take[start, cells], values[:start])
    assert_gives(drop[start, cells], values[start:])
    assert_gives(split[start, cells], (values[:start], values[start:]))
    assert_gives(slice_[start, stop, cells], values[start:stop])


@quick
@given(st.text("ab,", max_size=8))
def test_split_on_cuts_as_a_string_is_split(text):
    parts = [list(part) for part in text.split(",")]
    assert_gives(split_on[from_python(","), from_python(list(text))], parts)


@quick
@given(lists, st.integers(-20, 20))
def test_rotate(values, places):
    rotated = [values[(index + places) % len(values)] for index in range(len(values))]
    assert_gives(rotate[places, from_python(values)], rotated)


@quick
@given(lists, lists)
def test_starts_with(prefix, values):
    assert_gives(starts_with[from_python(prefix), from_python(prefix + values)], True)
    assert_gives(
        starts_with[from_python(prefix), from_python(values)], key(values[: len(prefix)]) == key(prefix)
    )


@quick
@given(lists, st.integers(1, 5))
def test_windows_and_chunks(values, size):
    cells = from_python(values)
    assert_gives(windows[size, cells], [values[at : at + size] for at in range(len(values) - size + 1)])
    assert_gives(chunks[size, cells], [values[at : at + size] for at in range(0, len(values), size)])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (take[3, [1, 2]], "take: the index 3 is out of range for a list of length 2"),
        (drop[-1, [1, 2]], "drop: the index -1 is out of range for a list of length 2"),
        (split[3, [1, 2]], "split: the index 3 is out of range for a list of length 2"),
        (split[-1, []], "split: the index -1 is out of range for a list of length 0"),
        (slice_[0, 3, [1, 2]], "slice_: the index 3 is out of range for a list of length 2"),
        (slice_[2, 1, [1, 2]], "slice_: the start 2 is past the stop 1"),
        (take[[1, 2], 1], "take: expected an integer, got [1, 2]"),
        (windows[0, []], "windows: expected a size of at least 1, got 0"),
        (chunks[-1, [1]], "chunks: expected a size of at least 1, got -1"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
