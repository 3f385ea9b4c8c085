"""Folding a list.

`accumulate[L, Start, F]` passes one value along a list. For each item it calls `F`, with the value so
far as `_1` and the item as `_2`, and it gives the last value.

Give the number that has these decimal digits.

    number[[4, 0, 7]] -> 407
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, _1, _2, accumulate, plus, times
from typelist.variables import L


class number(Template[L]):
    # Your answer:
    type: accumulate[L, Literal[0], plus[times[_1, Literal[10]], _2]]


HINT = "Start from 0. Each digit makes the value ten times as large, and is then added to it."
CHECKS = """
    number[[]] -> 0
    number[[0, 0, 9]] -> 9
    number[[1, 2, 3, 4, 5, 0]] -> 123450
"""
