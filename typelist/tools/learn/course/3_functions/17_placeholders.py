"""Placeholders.

An expression with `_1` in it is a function, and `_1` stands for its argument. `transform[L, F]` calls a
function on each item of a list, and `select[L, F]` keeps the items for which it is true.

Give the squares of the positive numbers in a list.

    positive_squares[[3, -1, 2]] -> [9, 4]
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, _1, greater, select, times, transform
from typelist.variables import L


class positive_squares(Template[L]):
    # Your answer:
    type: transform[select[L, greater[_1, Literal[0]]], times[_1, _1]]


HINT = "Select with greater[_1, Literal[0]], and transform the list that this gives."
CHECKS = """
    positive_squares[[]] -> []
    positive_squares[[0, -5]] -> []
    positive_squares[[1, 10, 1]] -> [1, 100, 1]
"""
