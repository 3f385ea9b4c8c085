"""A gap in a line.

Here a `line` holds three `cell`s, each with its position and its figure. A figure threatens to win if it
has two cells of a line, and the third is empty.

Give the position that would complete the line for `F`, in a list of one; or else the empty list.

    gap[x, line[cell[0, x], cell[4, e], cell[8, x]]] -> [4]
"""

from __future__ import annotations

from typelist import Data, Template, Where, _, case_, default_, empty_list, list_of, match_
from typelist.variables import A, B, C, F, L, P


class e: ...


class x: ...


class o: ...


class cell(Data[P, F]): ...


class line(Data[A, B, C]): ...


class gap(Template[F, L], Where[P]):
    # Your answer:
    type: match_[
        L,
        case_[line[cell[P, e], cell[_, F], cell[_, F]], list_of[P]],
        case_[line[cell[_, F], cell[P, e], cell[_, F]], list_of[P]],
        case_[line[cell[_, F], cell[_, F], cell[P, e]], list_of[P]],
        default_[empty_list],
    ]


HINT = (
    "Write a case for each place of the empty cell, such as line[cell[P, e], cell[_, F], cell[_, F]]. F has "
    "a value, so it fits only that figure."
)
CHECKS = """
    gap[o, line[cell[3, e], cell[4, o], cell[5, o]]] -> [3]
    gap[x, line[cell[1, x], cell[4, x], cell[7, e]]] -> [7]
    gap[o, line[cell[0, x], cell[4, e], cell[8, x]]] -> []
    gap[x, line[cell[0, x], cell[1, e], cell[2, e]]] -> []
    gap[x, line[cell[0, x], cell[1, x], cell[2, o]]] -> []
"""
