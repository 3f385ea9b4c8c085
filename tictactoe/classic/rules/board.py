"""The figures and the lines. A board is a list of nine figures, at these positions:

0 1 2
3 4 5
6 7 8
"""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Template, Where, _, _1, case_, count, default_, empty_list, flat_map, if_, list_of,
    match_, modulus, repeat, same_type, transform, type_at, type_list,
)  # fmt: skip

from ...rules.variables import A, B, Board, C, Fig, Line, Pos, Positions, Record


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


class mark(Template[Fig]):
    """A figure as text."""

    type: match_[Fig, case_[x, Literal["X"]], case_[o, Literal["O"]], default_[Literal[""]]]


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

    class fig(Accessor[Record]): ...

    class positions(Accessor[Record]): ...


class win_in(Template[Line], Where[Fig, A, B, C]):
    """The win that a line of cells is, in a list of one; or no win."""

    type: match_[
        Line,
        case_[line[cell[_, e], _, _], empty_list],
        case_[line[cell[A, Fig], cell[B, Fig], cell[C, Fig]], list_of[win[Fig, list_of[A, B, C]]]],
        default_[empty_list],
    ]


class wins(Template[Board]):
    """Every complete line."""

    type: flat_map[lines_on[Board], win_in]


class winner_by(Template[Fig]):
    """Who wins when `Fig` has three in a row. Only this says so: `opponent[Fig]` makes the game misère."""

    type: Fig


class winner(Template[Board], Where[Fig]):
    """The figure that has won, or `e`."""

    type: match_[wins[Board], case_[type_list[win[Fig, _], _], winner_by[Fig]], default_[e]]
