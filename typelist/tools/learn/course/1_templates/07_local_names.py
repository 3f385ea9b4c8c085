"""Local names.

`Where[...]` declares names for the steps of a template. Each gets a line of its own below `type`:

    type: plus[X, X]
    X: inc[N]

`pair[A, B]` holds two values, which `first` and `second` read. Give the square of the distance between
two points. Let `X` and `Y` be the differences of their coordinates.

    squared_distance[pair[1, 1], pair[4, 5]] -> 25
"""

from __future__ import annotations

from typelist import Template, Where, first, minus, plus, second, times
from typelist.variables import P, Q, X, Y


class squared_distance(Template[P, Q], Where[X, Y]):
    # Your answer:
    type: plus[times[X, X], times[Y, Y]]
    X: minus[first[P], first[Q]]
    Y: minus[second[P], second[Q]]


HINT = (
    "Write three lines: `type: ...`, which uses X and Y, then `X: minus[first[P], first[Q]]`, then `Y: ...`."
)
CHECKS = """
    squared_distance[pair[0, 0], pair[0, 0]] -> 0
    squared_distance[pair[-2, 7], pair[3, -5]] -> 169
"""
