import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import as_list, assert_gives, items, lists, message_of, quick
from typelist import (
    _,
    divides,
    flatten,
    from_python,
    generate,
    generator,
    inc,
    iota,
    merge,
    repeat,
    times,
    type_list,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(st.lists(items | lists, min_size=2, max_size=4))
def test_merge(parts):
    assert_gives(merge[tuple(map(from_python, parts))], [item for part in parts for item in as_list(part)])


@quick
@given(lists)
def test_flatten_removes_one_level(values):
    assert_gives(flatten[from_python(values)], [item for value in values for item in as_list(value)])


@pytest.mark.parametrize("others", [[3], [3, 4]])
def test_merge_refuses_an_improper_list(others):
    assert message_of(merge[type_list[1, 2], *others]).startswith("merge: expected a proper list")
    assert message_of(merge[*others, type_list[1, 2]]).startswith("merge: expected a proper list")


@quick
@given(st.integers(0, 9), st.integers(-9, 9), items)
def test_iota_and_repeat(count, start, item):
    assert_gives(iota[count], list(range(count)))
    assert_gives(iota[count, start], list(range(start, start + count)))
    assert_gives(repeat[count, from_python(item)], [item] * count)


@quick
@given(st.integers(0, 12), st.integers())
def test_generate(size, start):
    assert_gives(generate[size, generator[start, times[_, 3]]], [start * 3**n for n in range(size)])


def test_generate_computes_nothing_past_the_last_item():
    assert_gives(generate[2, generator[2, divides[1, _]]], [2, 0])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (iota[-1], "iota: expected a count that is not negative, got -1"),
        (repeat[-1, inc], "repeat: expected a count that is not negative, got -1"),
        (repeat[int, 2], "repeat: expected an integer, got int"),
        (generate[-1, generator[0, inc]], "generate: expected a count that is not negative, got -1"),
        (generate[1, int], "generate: expected a generator[T, F], got int"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
