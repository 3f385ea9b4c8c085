import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, key, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    divides,
    enumerate_,
    evaluate,
    flat_map,
    from_python,
    greater,
    head,
    inc,
    intersperse,
    is_type_list,
    list_of,
    replace,
    replace_if,
    reverse,
    tail,
    transform,
    transform2,
    transform_if,
    transform_tail,
    transform_tail_if,
    tuple_,
    zip_,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists)
def test_transform_leaves_list_results_nested(values):
    assert_gives(transform[from_python(values), list_of[_1, _1]], [[value, value] for value in values])


def test_transform_reports_the_item_that_failed():
    assert message_of(transform[[1, str], inc]) == "inc: expected an integer, got str"


@quick
@given(numbers)
def test_transform_if_evaluates_nothing_where_the_condition_fails(values):
    assert_gives(transform_if[values, divides[2520, _], _1], [value and 2520 // value for value in values])


@quick
@given(items, items, lists)
def test_replace(old, new, values):
    values = [old, *values]
    replaced = [new if key(value) == key(old) else value for value in values]
    assert_gives(replace[from_python(old), from_python(new), from_python(values)], replaced)


def test_a_function_is_put_in_place_without_being_called():
    assert evaluate(replace_if[inc, [1, 5], greater[_, 1]]) is evaluate([1, inc])


@quick
@given(st.lists(st.tuples(items, items), max_size=6))
def test_transform2(pairs):
    left, right = ([entry[side] for entry in pairs] for side in (0, 1))
    assert_gives(transform2[from_python(left), from_python(right), tuple_], pairs)


@quick
@given(lists)
def test_zip_and_enumerate(values):
    assert_gives(
        zip_[from_python(values), from_python(values[::-1])], list(zip(values, values[::-1], strict=True))
    )
    assert_gives(enumerate_[from_python(values)], list(enumerate(values)))
    assert_gives(enumerate_[from_python(values), 1], list(enumerate(values, 1)))


@quick
@given(st.lists(st.lists(items, max_size=3), max_size=3))
def test_flat_map(rows):
    assert_gives(flat_map[from_python(rows), _1], [item for row in rows for item in row])


@quick
@given(items, lists)
def test_intersperse(between, values):
    expected = [item for value in values for item in (value, between)][:-1]
    assert_gives(intersperse[from_python(between), from_python(values)], expected)


def with_suffixes_changed(values, change, holds=lambda item: True):
    values, index = list(values), 0
    while index < len(values):
        if holds(values[index]):
            values[index:] = change(values[index:])
        index += 1
    return values


@pytest.mark.parametrize(
    ("function", "change"), [(reverse, lambda rest: rest[::-1]), (tail, lambda rest: rest[1:])]
)
@quick
@given(values=lists)
def test_transform_tail(function, change, values):
    written = from_python(values)
    assert_gives(transform_tail[written, function], with_suffixes_changed(values, change))
    assert_gives(
        transform_tail_if[written, function, is_type_list],
        with_suffixes_changed(values, change, lambda item: isinstance(item, list)),
    )


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (transform2[[1], [], inc], "transform2: expected lists of equal length, got 1 and 0"),
        (zip_[[1], [1, 2]], "zip_: expected lists of equal length, got 1 and 2"),
        (flat_map[[1], inc], "flat_map: expected a list, got 2"),
        (transform_tail[[1, 2], head], "transform_tail: expected a list, got 1"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
