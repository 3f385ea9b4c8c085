import pytest
from hypothesis import given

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
from typelist import _, _1, count, count_if, erase_if, from_python, greater, partition, select, type_count

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists, items)
def test_counting_a_type(values, absent):
    keys = [key(value) for value in values]
    for wanted in [*values, absent]:
        arguments = from_python(wanted), from_python(values)
        assert_gives(count[arguments], keys.count(key(wanted)))
        assert_gives(type_count[arguments], keys.count(key(wanted)))


@by_each_condition
def test_filtering_by_a_condition(strategy, condition, holds):
    @quick
    @given(strategy)
    def check(values):
        written, found = from_python(values), [index for index, value in enumerate(values) if holds(value)]
        assert_gives(select[written, condition], [values[index] for index in found])
        assert_gives(erase_if[written, condition], [value for value in values if not holds(value)])
        assert_gives(count_if[written, condition], len(found))

    check()


@pytest.mark.parametrize("operation", [select, erase_if, count_if])
def test_a_condition_must_give_a_boolean_or_an_integer(operation):
    assert message_of(operation[[str], _1]).endswith(
        "expected a boolean or an integer as a condition, got str"
    )


@quick
@given(numbers)
def test_partition(values):
    expected = [n for n in values if n > 0], [n for n in values if n <= 0]
    assert_gives(partition[values, greater[_, 0]], expected)
