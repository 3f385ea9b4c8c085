"""The figures and the lines. A board is a list of nine figures, at these positions:

0 1 2
3 4 5
6 7 8
"""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    count,
    empty_list,
    if_,
    list_of,
    modulus,
    normalize,
    pair,
    same_type,
    transform,
    type_at,
)

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
Board = TypeVar("Board")
Fig = TypeVar("Fig")
Line = TypeVar("Line")
Pos = TypeVar("Pos")


class e:
    """An empty cell; as a winner, nobody."""


class x:
    """The figure that moves first."""


class o:
    """The figure that moves second."""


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
    """Three in a row."""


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


class filled_in(Template[Line, Board]):
    """A line of positions as a line of `pair[position, figure]`."""


class filled_in_line(Specialization[filled_in[line[A, B, C], Board]]):
    type: line[pair[A, type_at[A, Board]], pair[B, type_at[B, Board]], pair[C, type_at[C, Board]]]


class lines_on(Template[Board]):
    """All the lines, with what the board has on them."""

    type: transform[lines, filled_in[_1, Board]]


class owner(Template[Line]):
    """The figure that holds the whole line, in a list of one; or no figure."""

    type: empty_list


class owner_of_three_alike(Specialization[owner[line[pair[_, Fig], pair[_, Fig], pair[_, Fig]]]]):
    type: if_[same_type[Fig, e], empty_list, list_of[Fig]]


class winners(Template[Board]):
    """The figure of each complete line."""

    type: normalize[transform[lines_on[Board], owner[_1]]]
