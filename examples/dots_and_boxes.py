"""Dots and boxes

Draw a line between two dots. If it closes a box, the box is yours and you draw again.
Whoever has more boxes at the end wins.
"""

# Play it:  python -m tictactoe --game examples/dots_and_boxes.py play

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, _1, _2, accumulate, and_, case_, chunks, contains, count, count_if, default_,
    divides, empty_type, equal_to, first, greater, if_, iota, length, less, list_of, merge, minus, modulus,
    not_, partition, plus, same_type, second, select, set_at, switch_, times, transform, type_at,
)  # fmt: skip
from typelist.variables import A, B, C, L, N, P, X

# The board is a list of marks, row by row. Dots, lines and boxes all have cells, and an act is a line's cell.
#
#   ● ─ ●   ●
#   │ X │
#   ● ─ ●   ●

width: TypeAlias = Literal[7]
height: TypeAlias = Literal[5]
every_cell: TypeAlias = iota[times[width, height]]
empty: TypeAlias = Literal[""]


class table(Data[B, P]):
    """The board, and the player who is to move."""


class is_between_columns(Template[C]):
    type: modulus[modulus[C, width], Literal[2]]


class is_between_rows(Template[C]):
    type: modulus[divides[C, width], Literal[2]]


class boxes(select[every_cell, and_[is_between_columns[_1], is_between_rows[_1]]]): ...


class lines(select[every_cell, not_[same_type[is_between_columns[_1], is_between_rows[_1]]]]): ...


class first_mark(Template[C]):
    type: if_[contains[C, merge[boxes, lines]], empty, Literal["●"]]


start: TypeAlias = table[transform[every_cell, first_mark], Literal["first"]]


class to_move(Template[table[_, P]]):
    type: P


class sides(Template[X]):
    type: list_of[minus[X, width], minus[X, Literal[1]], plus[X, Literal[1]], plus[X, width]]


class boxes_beside(Template[L]):
    type: select[boxes, contains[L, sides[_1]]]


class is_empty(Template[B, C]):
    type: same_type[type_at[C, B], empty]


class open_sides(Template[B, X]):
    type: count_if[sides[X], is_empty[B, _1]]


class closed_by(Template[B, L]):
    """The boxes whose last open side is the line L."""

    type: select[boxes_beside[L], equal_to[open_sides[B, _1], Literal[1]]]


class acts(Template[table[B, _]], Where[A]):
    """The lines that close a box come first."""

    type: merge[first[A], second[A]]
    A: partition[select[lines, is_empty[B, _1]], length[closed_by[B, _1]]]


class figure(Template[P]):
    type: if_[same_type[P, Literal["first"]], Literal["X"], Literal["O"]]


class other(Template[P]):
    type: if_[same_type[P, Literal["first"]], Literal["second"], Literal["first"]]


class after(Template[table[B, P], L], Where[N, X]):
    """A player who closes any boxes, X, is to move again."""

    type: table[accumulate[X, N, set_at[_2, figure[P], _1]], if_[length[X], P, other[P]]]
    N: set_at[L, if_[is_between_rows[L], Literal["│"], Literal["─"]], B]
    X: closed_by[B, L]


class score(Template[table[B, P]]):
    type: minus[count[figure[P], B], count[figure[other[P]], B]]


class verdict(Template[table[B, P]], Where[N]):
    type: switch_[
        case_[contains[empty, B], empty_type],
        case_[greater[N, Literal[0]], P],
        case_[less[N, Literal[0]], other[P]],
        default_[Literal["draw"]],
    ]
    N: score[table[B, P]]


class cells(Template[table[B, _]]):
    type: chunks[width, B]
