"""A loop.

`for_[Start, Condition, Step]` applies the function `Step` to a state for as long as the function
`Condition` is true of it, and gives the last state. A state of several values goes in a `pair`.

Give the greatest common divisor by Euclid's method: until `B` is 0, replace `pair[A, B]` with
`pair[B, modulus[A, B]]`. Then `A` is the answer.

    gcd[12, 18] -> 6
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, _1, first, for_, modulus, not_equal_to, pair, second
from typelist.variables import A, B


class gcd(Template[A, B]):
    # Your answer:
    type: first[
        for_[
            pair[A, B],
            not_equal_to[second[_1], Literal[0]],
            pair[second[_1], modulus[first[_1], second[_1]]],
        ]
    ]


HINT = "Start from pair[A, B]. In both functions _1 is the pair. The answer is the first of the last pair."
CHECKS = """
    gcd[7, 0] -> 7
    gcd[0, 5] -> 5
    gcd[17, 31] -> 1
    gcd[1071, 462] -> 21
"""
