from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import assert_gives, items, key, message_of, quick
from typelist import (
    _1,
    and_,
    apply,
    bool_,
    case_,
    default_,
    divides,
    empty_type,
    evaluate,
    from_python,
    if_,
    inc,
    not_,
    or_,
    pair,
    same_type,
    static_assert,
    super_subclass,
    super_subclass_strict,
    switch_,
    transform,
    unpack,
)

pytestmark = pytest.mark.usefixtures("each_tier")


FAILS = divides[1, 0]


conditions = st.lists(st.sampled_from([True, False, 0, 1, -7]), max_size=5)


@quick
@given(conditions)
def test_connectives(values):
    assert_gives(and_[*values], all(values))
    assert_gives(or_[*values], any(values))
    assert_gives(apply[and_, *values], all(values))
    assert_gives(transform[values, not_], [not value for value in values])
    assert_gives(transform[values, bool_[_1]], [bool(value) for value in values])


@quick
@given(conditions)
def test_switch_takes_the_first_case_that_holds(values):
    cases = [case_[value, index] for index, value in enumerate(values)]
    chosen = [index for index, value in enumerate(values) if value]
    assert_gives(switch_[*cases], [*chosen, empty_type][0])
    assert_gives(switch_[*cases, default_[str]], [*chosen, str][0])


@pytest.mark.parametrize(
    ("lazy", "value"),
    [
        (if_[True, 1, FAILS], 1),
        (if_[0, FAILS, 2], 2),
        (and_[1, 0, FAILS], False),
        (or_[0, 1, FAILS], True),
        (switch_[case_[0, FAILS], case_[1, 3], case_[FAILS, FAILS], default_[FAILS]], 3),
    ],
)
def test_branches_are_lazy_at_any_depth(lazy, value):
    assert_gives(lazy, value)
    assert_gives(transform[[0, 0, 0], if_[_1, FAILS, [[lazy]]]], [[[value]]] * 3)


def test_a_computed_case_does_not_make_the_others_eager():
    computed = if_[True, case_[True, 1], case_[True, 2]]
    assert_gives(switch_[computed, case_[FAILS, FAILS], default_[FAILS]], 1)
    assert_gives(switch_[case_[False, FAILS], computed], 1)
    assert_gives(switch_[if_[True, default_[3], int], case_[False, FAILS]], 3)
    assert_gives(switch_[if_[True, case_[False, 3], int]], empty_type)


def test_a_switch_may_be_long():
    cases = [case_[same_type[_1, n], inc[n]] for n in range(2000)]
    assert_gives(transform[[0, 5, 1999, 2000], switch_[*cases]], [1, 6, 2000, empty_type])


@pytest.mark.parametrize(
    ("name", "expression"),
    [
        ("if_", if_[str, 1, 2]),
        ("not_", not_[str]),
        ("and_", and_[1, str]),
        ("or_", or_[0, str]),
        ("case_", switch_[case_[str, 1]]),
    ],
)
def test_a_class_is_not_a_condition(name, expression):
    assert message_of(expression) == f"{name}: expected a boolean or an integer as a condition, got str"


def test_a_switch_takes_only_cases_and_one_default():
    assert message_of(switch_[pair[1, 2]]) == "switch_: expected case_[...] or default_[...], got pair[1, 2]"
    assert message_of(switch_[default_[1], default_[2]]) == "switch_: expected at most one default_[...]"


def test_static_assert():
    assert_gives(static_assert[2, Literal["no"], int], int)
    assert message_of(static_assert[0, Literal["no"], FAILS]).endswith("no")


@quick
@given(items, items)
def test_same_type(one, other):
    assert_gives(same_type[from_python(one), from_python(other)], key(one) == key(other))
    assert_gives(same_type[from_python(one), from_python(one)], True)


@pytest.mark.parametrize(
    ("base", "derived", "expected"),
    [(int, bool, True), (int, int, True), (bool, int, False), (int, 1, False)],
)
def test_super_subclass(base, derived, expected):
    assert_gives(super_subclass[base, derived], expected)


def test_an_evaluated_constant_has_the_truth_of_its_value():
    from typelist import from_python

    values = [True, False, 0, 7, "", "a"]
    assert [bool(evaluate(from_python(value))) for value in values] == [bool(value) for value in values]


def test_super_subclass_strict():
    derived = transform[[Exception, LookupError, KeyError], super_subclass_strict[LookupError, _1]]
    assert_gives(derived, [False, False, True])


def test_same_type_of_many():
    assert_gives(transform[[1, True, 2, 1], same_type[1, _1, 1]], [True, False, False, True])
    assert_gives(transform[[[1, 1, 1], [1, 1, True], [2, 1, 1]], unpack[_1, same_type]], [True, False, False])
