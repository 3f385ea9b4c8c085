import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, lists, message_of, quick
from typelist import erase, from_python, insert, set_at, type_at

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists, items)
def test_inserting_at_every_gap(values, item):
    for index in range(len(values) + 1):
        assert_gives(
            insert[index, from_python(item), from_python(values)], [*values[:index], item, *values[index:]]
        )


@quick
@given(lists, items)
def test_indexing_at_every_item(values, item):
    written = from_python(values)
    for index, value in enumerate(values):
        before, after = values[:index], values[index + 1 :]
        assert_gives(type_at[index, written], value)
        assert_gives(erase[index, written], before + after)
        assert_gives(set_at[index, from_python(item), written], [*before, item, *after])


@quick
@given(lists, st.integers(0, 3), st.booleans())
def test_an_index_out_of_range_is_reported_with_the_length(values, distance, is_negative):
    written, size = from_python(values), len(values)
    index = -1 - distance if is_negative else size + distance
    gap = index if is_negative else index + 1
    problem = "the index {} is out of range for a list of length {}"
    assert message_of(type_at[index, written]) == "type_at: " + problem.format(index, size)
    assert message_of(erase[index, written]) == "erase: " + problem.format(index, size)
    assert message_of(set_at[index, int, written]) == "set_at: " + problem.format(index, size)
    assert message_of(insert[gap, int, written]) == "insert: " + problem.format(gap, size)


def test_an_index_must_be_an_integer():
    assert message_of(type_at[str, [1]]) == "type_at: expected an integer, got str"
