import math
import operator
from fractions import Fraction
from typing import Literal
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import typelist
from tests.library.support import assert_gives, message_of, quick
from typelist import (
    TemplateError,
    _1,
    _2,
    abs_,
    apply,
    divides,
    factorial,
    int_,
    less,
    max_,
    min_,
    modulus,
    pow_,
    shift_left,
    shift_right,
    times,
    unpack,
)
from typelist.core.builtins import arithmetic

pytestmark = pytest.mark.usefixtures("each_tier")


integers = st.integers(-3, 3) | st.integers() | st.booleans() | st.integers(-3, 3).map(lambda n: n << 4100)


counts = st.integers(0, 70)


def quotient(a, b):
    return math.trunc(Fraction(a, b))


UNARY = {"negate": operator.neg, "inc": lambda a: a + 1, "dec": lambda a: a - 1, "bit_not": lambda a: -a - 1}


BINARY = {
    "plus": (operator.add, integers),
    "minus": (operator.sub, integers),
    "times": (operator.mul, integers),
    "divides": (quotient, integers.filter(bool)),
    "modulus": (lambda a, b: a - b * quotient(a, b), integers.filter(bool)),
    "pow_": (operator.pow, st.integers(0, 3)),
    "min_": (min, integers),
    "max_": (max, integers),
    "bit_and": (operator.and_, integers),
    "bit_or": (operator.or_, integers),
    "bit_xor": (operator.xor, integers),
    "shift_left": (operator.lshift, counts),
    "shift_right": (operator.rshift, counts),
    "less": (operator.lt, integers),
    "less_equal": (operator.le, integers),
    "greater": (operator.gt, integers),
    "greater_equal": (operator.ge, integers),
    "equal_to": (operator.eq, integers),
    "not_equal_to": (operator.ne, integers),
}


# The operands go in as a function's arguments, since only a body that is used again gets compiled.
@pytest.mark.parametrize("name", UNARY)
@quick
@given(a=integers)
def test_unary_operation(name, a):
    assert_gives(apply[getattr(typelist, name)[_1], a], UNARY[name](int(a)))


@pytest.mark.parametrize("name", BINARY)
@quick
@given(data=st.data())
def test_binary_operation(name, data):
    function, right_operands = BINARY[name]
    a, b = data.draw(integers), data.draw(right_operands)
    assert_gives(apply[getattr(typelist, name)[_1, _2], a, b], function(int(a), int(b)))


def test_every_operation_refuses_a_class():
    for name in [*UNARY, *BINARY, "factorial", "rand"]:
        operation = getattr(typelist, name)
        message = message_of(operation[1, str] if name in BINARY else operation[str])
        assert message.startswith(f"{name}: expected ")
        assert message.endswith(", got str")


@quick
@given(st.integers(0, 40), st.integers())
def test_factorial_and_rand(n, seed):
    assert_gives(factorial[n], math.factorial(n))
    assert_gives(typelist.rand[seed], (seed * 1140671485 + 12820163) % 2**24)


def test_strings_compare_only_with_strings():
    assert_gives(less[Literal["a"], Literal["b"]], True)
    assert message_of(less[Literal["a"], 1]) == "less: expected two integers or two strings, got 'a'"


@pytest.mark.parametrize(
    ("operation", "a", "b", "problem"),
    [
        (divides, 7, 0, "cannot divide 7 by zero"),
        (modulus, 7, 0, "cannot divide 7 by zero"),
        (pow_, 2, -1, "expected an exponent that is not negative, got -1"),
        (shift_left, 1, -1, "expected a count that is not negative, got -1"),
        (shift_right, 1, -1, "expected a count that is not negative, got -1"),
        (pow_, 2, 10**30, "the result would have over 1,000,000 bits"),
        (shift_left, 1, 1_000_000, "the result would have over 1,000,000 bits"),
        (times, shift_left[1, 999_999], 2, "the result would have over 1,000,000 bits"),
    ],
)
def test_an_operation_with_no_result(operation, a, b, problem):
    messages = {message_of(apply[operation[_1, _2], a, b]) for _ in range(3)}
    assert messages == {f"{operation.__name__}: {problem}"}


def test_factorial_refuses_a_negative_number():
    assert message_of(factorial[-1]) == "factorial: expected an integer that is not negative, got -1"


def test_int_refuses_a_class():
    with pytest.raises(TemplateError, match="int_: expected an integer, got str"):
        typelist.evaluate(int_[str])


def test_a_boolean_is_0_or_1_to_every_operation():
    for name in [*UNARY, *BINARY, "factorial", "rand"]:
        operation, count = getattr(typelist, name), 2 if name in BINARY else 1
        assert_gives(operation[(True,) * count], typelist.to_python(operation[(1,) * count]))
    assert_gives(factorial[False], 1)


def test_factorial_names_itself_when_it_grows_too_large():
    with mock.patch.object(arithmetic, "MOST_BITS", 5000):
        assert message_of(factorial[1000]) == "factorial: the result would have over 5,000 bits"


@quick
@given(st.lists(st.integers() | st.booleans(), min_size=2, max_size=5))
def test_min_and_max_of_many(values):
    for operation, model in (min_, min), (max_, max):
        assert_gives(operation[tuple(values)], int(model(values)))
        assert_gives(unpack[values, operation], int(model(values)))
    assert_gives(abs_[values[0]], abs(values[0]))


@pytest.mark.parametrize("operation", [min_, max_])
def test_min_and_max_check_every_argument(operation):
    expected = f"{operation.__name__}: expected an integer, got str"
    assert message_of(operation[1, str, 3]) == message_of(unpack[[1, str, 3], operation]) == expected
