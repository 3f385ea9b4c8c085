"""The integer operations of the kernel."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from ..display import brief
from ..errors import TemplateError, expected
from ..recursion import Steps
from ..run.definitions import Definition
from ..run.kernel import Kernel, integer
from ..run.lowering import Lowering
from ..run.meter import charge_integer, check_budget
from ..terms import FALSE, TRUE, Arguments, Misfit, Value, is_text

MOST_BITS = 1_000_000
#: Work on longer numbers is slow enough that the budget cannot wait for the next checkpoint.
CHEAP_BITS = 4096


class Arithmetic(Kernel):
    """An operation on integers.

    `source` is the same thing as a Python expression, for the compiler. Wherever its `guards` hold, it
    gives the same result or raises an error; elsewhere compiled code calls `run`.
    """

    __slots__ = ("function", "guards", "name", "source")

    def __init__(self, name: str, function: Callable[..., int], source: str, *guards: str) -> None:
        super().__init__(self._run)
        self.name, self.function, self.source, self.guards = name, function, source, guards

    def _run(self, args: Arguments) -> int:
        result = self.function(*[arg if type(arg) is int else integer(arg, self.name) for arg in args])
        if result.bit_length() > CHEAP_BITS:
            _check_size(self.name, result.bit_length())
            charge_integer(result)
        return result


class Comparison(Kernel):
    """Compares two integers, or two strings."""

    __slots__ = ("function", "name", "symbol")

    def __init__(self, name: str, function: Callable[[Any, Any], bool], symbol: str) -> None:
        super().__init__(self._run)
        self.name, self.function, self.symbol = name, function, symbol

    def _run(self, args: Arguments) -> Value:
        left, right = args
        if type(left) is not int or type(right) is not int:
            if is_text(left) and is_text(right):
                left, right = left.args[1], right.args[1]
            else:
                hint = " (same_type compares types)" if self.symbol in ("==", "!=") else ""
                left, right = (integer(arg, self.name, f"two integers or two strings{hint}") for arg in args)
        return TRUE if self.function(left, right) else FALSE


def _lower_in_pairs(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
    """A call with any number of arguments becomes calls with two, which is what a `source` spells."""
    call = yield lowering.call(definition, args)
    if call.head is not definition:  # a `*Ts` hides the number of arguments
        return call
    return reduce(lambda left, right: definition.term((left, right)), call.args)


def charged(number: int) -> int:
    """Compiled code calls it on a result of more than `CHEAP_BITS`."""
    if number.bit_length() > MOST_BITS:
        raise Misfit
    charge_integer(number)
    return number


def _check_size(operation: str, bits: int) -> None:
    if bits > MOST_BITS:
        raise TemplateError(f"the result would have over {MOST_BITS:,} bits", operation)


def _divide(operation: str, dividend: int, divisor: int) -> tuple[int, int]:
    """The quotient and remainder, truncated towards zero."""
    if divisor == 0:
        raise TemplateError(f"cannot divide {brief(dividend)} by zero", operation)
    if dividend.bit_length() > CHEAP_BITS:
        check_budget()
    quotient, remainder = divmod(abs(dividend), abs(divisor))
    return (
        quotient if (dividend < 0) == (divisor < 0) else -quotient,
        remainder if dividend >= 0 else -remainder,
    )


def _power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise expected("pow_", "an exponent that is not negative", exponent)
    if abs(base) <= 1:  # only the parity of the exponent matters, however long it is
        exponent = exponent and 2 - exponent % 2
    _check_size("pow_", (base.bit_length() - 1) * exponent)
    power: int = base**exponent
    return power


def _shift_left(number: int, count: int) -> int:
    if count < 0:
        raise expected("shift_left", "a count that is not negative", count)
    _check_size("shift_left", count if number else 0)
    return number and number << count


def _shift_right(number: int, count: int) -> int:
    if count < 0:
        raise expected("shift_right", "a count that is not negative", count)
    return number >> count


#: Python's `//` and `%` round down and ours towards zero, so they agree only without negative operands.
_PLAIN_DIVISION = "{0} >= 0", "{1} > 0", f"{{0}}.bit_length() <= {CHEAP_BITS}"
#: Such a power has at most 640 bits, so it needs no check of its size.
_SMALL_POWER = "0 <= {1} <= 64", "-1024 < {0} < 1024"

plus = Arithmetic("plus", operator.add, "{0} + {1}")
minus = Arithmetic("minus", operator.sub, "{0} - {1}")
times = Arithmetic("times", operator.mul, "{0} * {1}")
divides = Arithmetic("divides", lambda a, b: _divide("divides", a, b)[0], "{0} // {1}", *_PLAIN_DIVISION)
modulus = Arithmetic("modulus", lambda a, b: _divide("modulus", a, b)[1], "{0} % {1}", *_PLAIN_DIVISION)
negate = Arithmetic("negate", operator.neg, "-{0}")
inc = Arithmetic("inc", lambda a: a + 1, "{0} + 1")
dec = Arithmetic("dec", lambda a: a - 1, "{0} - 1")
pow_ = Arithmetic("pow_", _power, "{0} ** {1}", *_SMALL_POWER)
min_ = Arithmetic("min_", min, "{0} if {0} < {1} else {1}")
max_ = Arithmetic("max_", max, "{0} if {0} > {1} else {1}")
min_.lower = max_.lower = _lower_in_pairs

bit_and = Arithmetic("bit_and", operator.and_, "{0} & {1}")
bit_or = Arithmetic("bit_or", operator.or_, "{0} | {1}")
bit_xor = Arithmetic("bit_xor", operator.xor, "{0} ^ {1}")
bit_not = Arithmetic("bit_not", operator.invert, "~{0}")
bit_count = Arithmetic("bit_count", int.bit_count, "{0}.bit_count()")
bit_length = Arithmetic("bit_length", int.bit_length, "{0}.bit_length()")
shift_left = Arithmetic("shift_left", _shift_left, "{0} << {1}", f"{{1}} <= {CHEAP_BITS}")
shift_right = Arithmetic("shift_right", _shift_right, "{0} >> {1}")

less = Comparison("less", operator.lt, "<")
less_equal = Comparison("less_equal", operator.le, "<=")
greater = Comparison("greater", operator.gt, ">")
greater_equal = Comparison("greater_equal", operator.ge, ">=")
equal_to = Comparison("equal_to", operator.eq, "==")
not_equal_to = Comparison("not_equal_to", operator.ne, "!=")
