import pytest
from hypothesis import given
from hypothesis import strategies as st

import typelist
from tests.library.support import as_list, assert_gives, items, lists, message_of, quick
from typelist import erase, from_python, inc, merge, set_at, split, type_at, type_list

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(items | lists, items | lists)
def test_merge(one, other):
    assert_gives(merge[from_python(one), from_python(other)], as_list(one) + as_list(other))


@quick
@given(lists)
def test_split_at_every_gap(values):
    for index in range(len(values) + 1):
        parts = typelist.to_python(split[index, from_python(values)])
        assert repr(parts) == repr((values[:index], values[index:]))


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
    assert message_of(split[gap, written]) == "split: " + problem.format(gap, size)


def test_an_index_must_be_an_integer():
    assert message_of(type_at[str, [1]]) == "type_at: expected an integer, got str"


def test_merge_refuses_an_improper_list():
    assert message_of(merge[type_list[1, 2], 3]).startswith("merge: expected a proper list")
    assert message_of(merge[3, type_list[1, 2]]).startswith("merge: expected a proper list")


LIST = object()
ARGUMENTS = {
    "head tail last length reverse unique unique_first unique_if unique_first_if sort is_sorted": (LIST,),
    "type_at erase split push_front push_back type_count count index_of random_shuffle": (0, LIST),
    "count_if select erase_if find_if index_of_if transform transform_tail accumulate": (LIST, inc),
    "transform_if transform_tail_if": (LIST, inc, inc),
    "set_at": (0, 0, LIST),
    "shuffle": (LIST, LIST),
    "transform2": (LIST, LIST, inc),
}


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (int, "expected a list, got int"),
        (
            type_list[1, 2],
            "expected a proper list, got the improper list type_list[1, 2]; organize[...] repairs it",
        ),
    ],
)
def test_every_list_operation_names_itself_when_it_is_given_no_list(bad, problem):
    for names, arguments in ARGUMENTS.items():
        for name in names.split():
            expression = getattr(typelist, name)[tuple(bad if arg is LIST else arg for arg in arguments)]
            # Often enough for the compiled tier to take over.
            assert {message_of(expression) for _ in range(3)} == {f"{name}: {problem}"}
