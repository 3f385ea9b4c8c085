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
    quick,
)
from typelist import (
    _,
    _1,
    divides,
    empty_type,
    find_if,
    from_python,
    index_of,
    index_of_if,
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


@pytest.mark.parametrize("operation", [find_if, index_of_if])
def test_a_condition_must_give_a_boolean_or_an_integer(operation):
    assert message_of(operation[[str], _1]).endswith(
        "expected a boolean or an integer as a condition, got str"
    )
