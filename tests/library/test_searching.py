import pytest
from hypothesis import given

from tests.library.support import assert_gives, items, key, lists, message_of, numbers, quick
from typelist import (
    _,
    _1,
    _2,
    count,
    count_if,
    divides,
    empty_type,
    equal_to,
    erase_if,
    find_if,
    from_python,
    index_of,
    index_of_if,
    is_type_list,
    modulus,
    same_type,
    select,
    type_count,
    unique,
    unique_first,
    unique_first_if,
    unique_if,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def firsts(values, identity=key):
    kept = {}
    for value in values:
        kept.setdefault(identity(value), value)
    return list(kept.values())


def lasts(values, identity=key):
    return firsts(values[::-1], identity)[::-1]


@quick
@given(lists, items)
def test_counting_and_finding_a_type(values, absent):
    keys = [key(value) for value in values]
    for wanted in [*values, absent]:
        arguments = from_python(wanted), from_python(values)
        assert_gives(count[arguments], keys.count(key(wanted)))
        assert_gives(type_count[arguments], keys.count(key(wanted)))
        assert_gives(index_of[arguments], keys.index(key(wanted)) if key(wanted) in keys else -1)


@pytest.mark.parametrize(
    ("strategy", "condition", "holds"),
    [(lists, is_type_list, lambda item: isinstance(item, list)), (numbers, modulus[_, 3], lambda n: n % 3)],
    ids=["boolean", "integer"],
)
def test_searching_by_a_condition(strategy, condition, holds):
    @quick
    @given(strategy)
    def check(values):
        written, found = from_python(values), [index for index, value in enumerate(values) if holds(value)]
        assert_gives(select[written, condition], [values[index] for index in found])
        assert_gives(erase_if[written, condition], [value for value in values if not holds(value)])
        assert_gives(count_if[written, condition], len(found))
        assert_gives(find_if[written, condition], values[found[0]] if found else empty_type)
        assert_gives(index_of_if[written, condition], found[0] if found else -1)

    check()


def test_finding_stops_at_the_first_match():
    assert_gives(find_if[[9, 2, 0], divides[4, _]], 2)
    assert_gives(index_of_if[[9, 2, 0], divides[4, _]], 1)


@pytest.mark.parametrize("operation", [select, erase_if, count_if, find_if, index_of_if])
def test_a_condition_must_give_a_boolean_or_an_integer(operation):
    assert message_of(operation[[str], _1]).endswith(
        "expected a boolean or an integer as a condition, got str"
    )


@quick
@given(lists)
def test_unique(values):
    written = from_python(values)
    for same in [(), (same_type[_1, _2],)]:
        assert_gives(unique_if[written, *same], lasts(values))
        assert_gives(unique_first_if[written, *same], firsts(values))
    assert_gives(unique[written], lasts(values))
    assert_gives(unique_first[written], firsts(values))


@quick
@given(numbers)
def test_unique_by_a_looser_equality(values):
    same = equal_to[divides[_1, 3], divides[_2, 3]]
    assert_gives(unique_if[values, same], lasts(values, lambda n: int(n / 3)))
    assert_gives(unique_first_if[values, same], firsts(values, lambda n: int(n / 3)))
