import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import (
    assert_gives,
    by_each_condition,
    items,
    key,
    lists,
    message_of,
    numbers,
    quick,
)
from typelist import (
    _,
    _1,
    all_of,
    any_of,
    contains,
    divides,
    empty_type,
    find_if,
    from_python,
    greater,
    index_of,
    index_of_if,
    none_of,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists, items)
def test_finding_a_type(values, absent):
    for wanted in [*values, absent]:
        index = next((index for index, value in enumerate(values) if key(value) == key(wanted)), -1)
        assert_gives(index_of[from_python(wanted), from_python(values)], index)


@by_each_condition
@quick
@given(st.data())
def test_finding_by_a_condition(strategy, condition, holds, data):
    values = data.draw(strategy)
    index, item = next(((index, item) for index, item in enumerate(values) if holds(item)), (-1, empty_type))
    assert_gives(find_if[from_python(values), condition], item)
    assert_gives(index_of_if[from_python(values), condition], index)


def test_finding_stops_at_the_first_match():
    assert_gives(find_if[[9, 2, 0], divides[4, _]], 2)
    assert_gives(index_of_if[[9, 2, 0], divides[4, _]], 1)


@pytest.mark.parametrize("operation", [find_if, index_of_if, any_of, none_of, all_of])
def test_a_condition_must_give_a_boolean_or_an_integer(operation):
    assert message_of(operation[[str], _1]) == (
        f"{operation.__name__}: expected a boolean or an integer as a condition, got str"
    )


@quick
@given(numbers)
def test_quantifiers(values):
    positive = [n > 0 for n in values]
    assert_gives(all_of[values, greater[_, 0]], all(positive))
    assert_gives(any_of[values, greater[_, 0]], any(positive))
    assert_gives(none_of[values, greater[_, 0]], not any(positive))
    assert_gives(all_of[values], all(values))


def test_quantifiers_stop_at_the_item_that_settles_them():
    assert_gives(any_of[[1, 0], divides[1, _]], True)
    assert_gives(none_of[[1, 0], divides[1, _]], False)
    assert_gives(all_of[[2, 0], divides[1, _]], False)


@quick
@given(items, lists)
def test_contains(item, values):
    assert_gives(contains[from_python(item), from_python(values)], key(item) in map(key, values))
