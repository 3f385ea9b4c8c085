"""Results are remembered.

A template computes its result once for the same arguments. So a recursion that would take ages as a
Python function, because it repeats its calls, can be written just as it is defined.

Give the Fibonacci number `N`. The first two are 0 and 1, and each later one is the sum of the two
before it.

    fibonacci[0] -> 0
    fibonacci[10] -> 55
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, dec, if_, less, minus, plus
from typelist.variables import N


class fibonacci(Template[N]):
    # Your answer:
    type: if_[less[N, Literal[2]], N, plus[fibonacci[dec[N]], fibonacci[minus[N, Literal[2]]]]]


HINT = "Below 2, the result is N itself. Otherwise add the results of two calls."
CHECKS = """
    fibonacci[1] -> 1
    fibonacci[2] -> 1
    fibonacci[90] -> 2880067194370816120
"""
