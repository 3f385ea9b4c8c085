import pytest
from hypothesis import given

from tests.library.support import assert_gives, items, key, lists, message_of, quick
from typelist import (
    as_set,
    from_python,
    is_set,
    is_subset,
    pair,
    same_set,
    set_difference,
    set_erase,
    set_insert,
    set_intersection,
    set_union,
    transform,
)

pytestmark = pytest.mark.usefixtures("each_tier")


def distinct(values):
    return list({key(value): value for value in values}.values())


@quick
@given(lists, lists)
def test_two_sets(one, other):
    cells = from_python(one), from_python(other)
    own, others = set(map(key, one)), set(map(key, other))
    assert_gives(set_union[cells], distinct(one + other))
    assert_gives(set_intersection[cells], [item for item in distinct(one) if key(item) in others])
    assert_gives(set_difference[cells], [item for item in distinct(one) if key(item) not in others])
    assert_gives(is_subset[cells], own <= others)
    assert_gives(same_set[cells], own == others)


@quick
@given(items, lists)
def test_one_set(item, values):
    cells = from_python(values)
    assert_gives(as_set[cells], distinct(values))
    assert_gives(is_set[cells], len(distinct(values)) == len(values))
    assert_gives(same_set[cells, from_python(values[::-1])], True)
    assert_gives(set_insert[from_python(item), cells], distinct([*values, item]))
    assert_gives(set_erase[from_python(item), cells], [v for v in distinct(values) if key(v) != key(item)])


@pytest.mark.parametrize("operation", [set_union, set_intersection, set_difference, is_subset, set_insert])
def test_what_is_not_a_list_is_refused(operation):
    assert message_of(operation[[1], int]) == f"{operation.__name__}: expected a list, got int"


def test_what_is_not_a_list_is_no_set():
    assert_gives(transform[[int, 1, pair[1, 2], []], is_set], [False, False, False, True])
