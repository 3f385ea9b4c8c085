"""What the library's tests share: strategies, exact comparison, and control over the evaluator's tiers."""

from contextlib import contextmanager
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from typelist import TemplateError, TypeVar, _, evaluate, from_python, is_type_list, modulus, to_python
from typelist.core.jit import evaluator
from typelist.core.terms import live_heads as live_heads

A, B, C, F, L, N = (TypeVar(name) for name in "ABCFLN")

quick = settings(
    max_examples=30, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

# Few enough that they repeat, and with the values that Python itself calls equal.
atoms = st.sampled_from([0, 1, 2, -1, True, False, "a", "1", None, int, str])
items = st.recursive(atoms, lambda item: st.lists(item, max_size=3) | st.tuples(item, item), max_leaves=4)
lists = st.lists(items, max_size=8)
numbers = st.lists(st.integers(-9, 9), max_size=12)

by_each_condition = pytest.mark.parametrize(
    ("strategy", "condition", "holds"),
    [(lists, is_type_list, lambda item: isinstance(item, list)), (numbers, modulus[_, 3], lambda n: n % 3)],
    ids=["boolean", "integer"],
)
keyed_items = st.lists(st.tuples(st.integers(0, 3), items), max_size=10)


def key(value):
    """Tells `1` from `True` at any depth, which `==` does not."""
    return repr(value)


def assert_gives(expression, expected):
    assert key(to_python(expression)) == key(expected)
    if "(" not in key(expected):  # a Python tuple could stand for a pair or for any other data
        assert evaluate(expression) is from_python(expected)


def error_of(expression):
    with pytest.raises(TemplateError) as caught:
        evaluate(expression)
    return caught.value


def message_of(expression):
    return error_of(expression).message


forget_results = evaluator.forget_results


@contextmanager
def tier(name):
    """Nothing is compiled in the "interpreted" tier; in the "compiled" one, all that is used twice."""
    evaluator.start_cold()
    try:
        with mock.patch.object(evaluator, "HOT", {"interpreted": 10**18, "compiled": 2}[name]):
            yield
    finally:
        evaluator.start_cold()


def as_list(value):
    return value if isinstance(value, list) else [value]


def by_key(keyed):
    return sorted(keyed, key=lambda entry: entry[0])
