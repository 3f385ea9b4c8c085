"""The figures and the lines. A board is a list of nine figures, at these positions:

0 1 2
3 4 5
6 7 8
"""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Specialization, Template, _1, count, empty_list, flat_map, if_, list_of, modulus, repeat,
    same_type, transform, type_at,
)  # fmt: skip

from .variables import A, B, Board, C, Fig, Line, Pos, Positions, Win


class e:
    """An empty cell; as a winner, nobody."""


class x:
    """The figure that moves first."""


class o:
    """The figure that moves second."""


empty_board: TypeAlias = repeat[Literal[9], e]


class mover(Template[Board]):
    """Whose turn it is: X's when the number of empty cells is odd."""

    type: if_[modulus[count[e, Board], Literal[2]], x, o]


class opponent(Template[Fig]):
    """The other player."""

    type: if_[same_type[Fig, x], o, x]


class is_free(Template[Pos, Board]):
    """Whether a figure can be put at this position."""

    type: same_type[type_at[Pos, Board], e]


class line(Data[A, B, C]):
    """Three in a row: positions, or cells."""


class cell(Data[Pos, Fig]):
    """A position, and the figure on it."""


#: Rows, columns and diagonals, in the order that they are scanned.
lines: TypeAlias = list_of[
    line[Literal[0], Literal[1], Literal[2]],
    line[Literal[3], Literal[4], Literal[5]],
    line[Literal[6], Literal[7], Literal[8]],
    line[Literal[0], Literal[3], Literal[6]],
    line[Literal[1], Literal[4], Literal[7]],
    line[Literal[2], Literal[5], Literal[8]],
    line[Literal[0], Literal[4], Literal[8]],
    line[Literal[2], Literal[4], Literal[6]],
]


class filled_in(Template[line[A, B, C], Board]):
    """A line of positions as a line of cells."""

    type: line[cell[A, type_at[A, Board]], cell[B, type_at[B, Board]], cell[C, type_at[C, Board]]]


class lines_on(Template[Board]):
    """All the lines, with what the board has on them."""

    type: transform[lines, filled_in[_1, Board]]


class win(Data[Fig, Positions]):
    """A figure that holds a whole line, and that line's positions."""

    class fig(Accessor[Win]): ...

    class positions(Accessor[Win]): ...


class win_in(Template[Line]):
    """The win that a line of cells is, in a list of one; or no win."""

    type: empty_list


class three_alike(Specialization[win_in[line[cell[A, Fig], cell[B, Fig], cell[C, Fig]]]]):
    type: if_[same_type[Fig, e], empty_list, list_of[win[Fig, list_of[A, B, C]]]]


class wins(Template[Board]):
    """Every complete line."""

    type: flat_map[lines_on[Board], win_in]


class winners(Template[Board]):
    """The figure of each complete line."""

    type: transform[wins[Board], win.fig]
