"""A record of your own.

`Data` declares a record like `pair`. A parameter may be a pattern, so a template can take a record apart
in its header: `Template[point[X, Y]]` has one argument, and two names for its parts.

Declare the template `added`, which adds two points.

    added[point[1, 2], point[10, 20]] -> point[11, 22]
"""

from __future__ import annotations

from typelist import Data, Template, plus
from typelist.variables import A, B, X, Y


class point(Data[X, Y]): ...


# Your answer:
class added(Template[point[X, Y], point[A, B]]):
    type: point[plus[X, A], plus[Y, B]]


HINT = "Begin with `class added(Template[point[X, Y], point[A, B]]):`. The result is a point again."
CHECKS = """
    added[point[0, 0], point[3, -4]] -> point[3, -4]
    added[point[5, 5], point[5, 5]] -> point[10, 10]
"""
