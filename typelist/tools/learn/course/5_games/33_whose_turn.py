"""Whose turn is it?

The next exercises build tic-tac-toe. A board is a list of nine cells, row by row, each `x`, `o` or the
empty `e`. `count[T, L]` counts the `T`s in a list.

Give the figure that moves next. `x` starts.

    mover[[x, e, e, e, e, e, e, e, e]] -> o
"""

from __future__ import annotations

from typelist import Template, count, equal_to, if_
from typelist.variables import B


class e: ...


class x: ...


class o: ...


class mover(Template[B]):
    # Your answer:
    type: if_[equal_to[count[x, B], count[o, B]], x, o]


HINT = "It is x's turn when both have made equally many moves."
CHECKS = """
    mover[[e, e, e, e, e, e, e, e, e]] -> x
    mover[[e, o, e, e, x, e, e, e, e]] -> x
    mover[[o, x, e, e, o, x, e, x, e]] -> o
"""
