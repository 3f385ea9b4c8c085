"""A function inside a function.

Each function has its own `_1`. In an inner function, `outer[_1]` is the argument of the one around it.

Give the multiplication table of a list, with a row for each item.

    table[[1, 2, 3]] -> [[1, 2, 3], [2, 4, 6], [3, 6, 9]]
"""

from __future__ import annotations

from typelist import Template, _1, outer, times, transform
from typelist.variables import L


class table(Template[L]):
    # Your answer:
    type: transform[L, transform[L, times[outer[_1], _1]]]


HINT = "Transform L into rows. The function that makes a row is a second transform of L."
CHECKS = """
    table[[]] -> []
    table[[7]] -> [[49]]
    table[[-1, 5]] -> [[1, -5], [-5, 25]]
"""
