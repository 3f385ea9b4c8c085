"""Integers. They never overflow, but a result of over a million bits is an error. A boolean is 0 or 1."""

from __future__ import annotations

from typing import Literal

from .core.builtins import arithmetic, primitives
from .core.declare.statements import Template
from .logic import fail, if_
from .variables import A, B, N, Ts


class int_(Template[N], _kernel=primitives.int_):
    """An integer constant. `int_[4]`, `Literal[4]` and a bare `4` are one type.

    >>> evaluate(plus[2, 2]) is int_[4]
    True
    """


class plus(Template[A, B], _kernel=arithmetic.plus):
    """A + B.

    >>> to_python(plus[2, 3])
    5
    """


class minus(Template[A, B], _kernel=arithmetic.minus):
    """A - B.

    >>> to_python(minus[2, 3])
    -1
    """


class times(Template[A, B], _kernel=arithmetic.times):
    """A * B.

    >>> to_python(times[2, 3])
    6
    """


class divides(Template[A, B], _kernel=arithmetic.divides):
    """A / B, truncated towards zero as in C. Dividing by zero is an error.

    >>> to_python(divides[-7, 2])
    -3
    """


class modulus(Template[A, B], _kernel=arithmetic.modulus):
    """What `divides` leaves over. It has the sign of A.

    >>> to_python(modulus[-7, 2])
    -1
    """


class negate(Template[A], _kernel=arithmetic.negate):
    """-A.

    >>> to_python(negate[2])
    -2
    """


class inc(Template[A], _kernel=arithmetic.inc):
    """A + 1.

    >>> to_python(inc[1])
    2
    """


class dec(Template[A], _kernel=arithmetic.dec):
    """A - 1.

    >>> to_python(dec[1])
    0
    """


class pow_(Template[A, B], _kernel=arithmetic.pow_):
    """A to the power of B, which must not be negative.

    >>> to_python(pow_[2, 10])
    1024
    """


class min_(Template[A, B, *Ts], _kernel=arithmetic.min_):
    """The smallest of two or more integers.

    >>> to_python(min_[4, 2, 3])
    2
    """


class max_(Template[A, B, *Ts], _kernel=arithmetic.max_):
    """The largest of two or more integers.

    >>> to_python(max_[2, 4, 3])
    4
    """


# Bits


class bit_and(Template[A, B], _kernel=arithmetic.bit_and):
    """The bits that are set in both A and B.

    >>> to_python(bit_and[0b110, 0b011])
    2
    """


class bit_or(Template[A, B], _kernel=arithmetic.bit_or):
    """The bits that are set in A or B.

    >>> to_python(bit_or[0b110, 0b011])
    7
    """


class bit_xor(Template[A, B], _kernel=arithmetic.bit_xor):
    """The bits that are set in just one of A and B.

    >>> to_python(bit_xor[0b110, 0b011])
    5
    """


class bit_not(Template[A], _kernel=arithmetic.bit_not):
    """A with every bit flipped, in two's complement.

    >>> to_python(bit_not[0])
    -1
    """


class bit_count(Template[A], _kernel=arithmetic.bit_count):
    """The number of ones in the binary form of A, without its sign.

    >>> to_python(bit_count[13])
    3
    """


class bit_length(Template[A], _kernel=arithmetic.bit_length):
    """The number of digits in the binary form of A, without its sign. That of 0 is 0.

    >>> to_python(bit_length[13])
    4
    """


class shift_left(Template[A, N], _kernel=arithmetic.shift_left):
    """A shifted left by N bits.

    >>> to_python(shift_left[1, 4])
    16
    """


class shift_right(Template[A, N], _kernel=arithmetic.shift_right):
    """A shifted right by N bits.

    >>> to_python(shift_right[16, 4])
    1
    """


# Comparisons. They also order two strings.


class less(Template[A, B], _kernel=arithmetic.less):
    """A < B.

    >>> to_python(less[1, 2])
    True
    """


class less_equal(Template[A, B], _kernel=arithmetic.less_equal):
    """A <= B.

    >>> to_python(less_equal[2, 2])
    True
    """


class greater(Template[A, B], _kernel=arithmetic.greater):
    """A > B.

    >>> to_python(greater[1, 2])
    False
    """


class greater_equal(Template[A, B], _kernel=arithmetic.greater_equal):
    """A >= B.

    >>> to_python(greater_equal[1, 2])
    False
    """


class equal_to(Template[A, B], _kernel=arithmetic.equal_to):
    """A == B. For anything but integers and strings, use `same_type`.

    >>> to_python(equal_to[inc[1], 2])
    True
    """


class not_equal_to(Template[A, B], _kernel=arithmetic.not_equal_to):
    """A != B.

    >>> to_python(not_equal_to[1, 2])
    True
    """


# Written in the notation


class abs_(Template[N]):
    """N without its sign.

    >>> to_python(abs_[-3])
    3
    """

    type: max_[N, negate[N]]


class factorial(Template[N]):
    """1 * 2 * ... * N.

    >>> to_python(factorial[5])
    120
    """

    type: if_[
        less[int_[N], Literal[0]],
        fail[Literal["expected an integer that is not negative, got "], N],
        _times_factorial[Literal[1], N],
    ]


class _times_factorial(Template[A, N], memoised=False):
    type: if_[N, _times_factorial[times[A, N], dec[N]], A]


class rand(Template[N]):
    """The pseudo-random number that follows N, from 0 to 2**24 - 1.

    >>> to_python(rand[1])
    12640960
    """

    type: bit_and[plus[times[N, Literal[1140671485]], Literal[12820163]], Literal[0xFFFFFF]]
