"""Errors of your own.

`static_assert[Condition, Literal["message"], Result]` gives the result if the condition holds, and
otherwise fails with the message. `modulus[A, B]` is the remainder of a division.

Halve an even number, and refuse an odd one.

    half[10] -> 5
    half[7] -> error: expected an even number
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, divides, equal_to, modulus, static_assert
from typelist.variables import N


class half(Template[N]):
    # Your answer:
    type: static_assert[
        equal_to[modulus[N, Literal[2]], Literal[0]],
        Literal["expected an even number"],
        divides[N, Literal[2]],
    ]


HINT = (
    "A number is even if its remainder by 2 is equal to 0. The message must be the statement's, word for "
    "word."
)
CHECKS = """
    half[0] -> 0
    half[-8] -> -4
    half[-3] -> error: expected an even number
"""
