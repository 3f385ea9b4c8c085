"""Connect Four

Pick a column, and your disc falls to its lowest free cell. Four in a row, a column or a diagonal win.
"""

# Play it:  python -m tictactoe --game examples/connect_four.py play
# docs/connect-four.md builds this file step by step.

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, _1, _2, accumulate, any_of, bit_and, bit_count, bit_not, bit_or, bit_xor, case_,
    chunks, default_, divides, empty_type, if_, iota, length, list_of, merge, minus, modulus, not_, plus,
    same_type, select, shift_left, shift_right, switch_, times, transform,
)  # fmt: skip
from typelist.variables import A, B, C, D, G, N, P, S, T, W, X, Y

# A set of cells is an integer. Each column has seven bits, from the bottom up. The seventh is never set,
# so that no line runs from the top of one column into the next.

bottom_row: TypeAlias = Literal[0b0000001_0000001_0000001_0000001_0000001_0000001_0000001]
all_cells: TypeAlias = times[bottom_row, Literal[0b111111]]
#: How far the next cell is: upwards, to the right, and along the two diagonals.
steps: TypeAlias = list_of[Literal[1], Literal[7], Literal[6], Literal[8]]


class table(Data[A, B, P]):
    """The discs of the player P, who is to move, are A. The opponent's are B."""


start: TypeAlias = table[Literal[0], Literal[0], Literal["first"]]


class other(Template[P]):
    type: if_[same_type[P, Literal["first"]], Literal["second"], Literal["first"]]


class to_move(Template[table[_, _, P]]):
    type: P


class column(Template[C]):
    type: shift_left[Literal[0b111111], times[C, Literal[7]]]


class landings(Template[A, B]):
    """The lowest free cell of each column: adding its bottom cell carries past the discs."""

    type: bit_and[plus[bit_or[A, B], bottom_row], all_cells]


class columns_with(Template[S]):
    """The columns that have one of the cells S, from the middle outwards."""

    type: select[
        list_of[Literal[3], Literal[2], Literal[4], Literal[1], Literal[5], Literal[0], Literal[6]],
        bit_and[S, column[_1]],
    ]


class acts(Template[table[A, B, _]], Where[W, S]):
    """An act is a column. Those that make four or stop it, W, come first."""

    type: merge[columns_with[W], columns_with[bit_xor[S, W]]]
    W: bit_and[S, bit_or[gaps[A], gaps[B]]]
    S: landings[A, B]


class after(Template[table[A, B, P], C]):
    type: table[B, bit_or[A, bit_and[landings[A, B], column[C]]], other[P]]


class fours_along(Template[D, S], Where[T], memoised=False):
    """The first cell of each four in a row among S, in the direction D."""

    type: bit_and[T, shift_right[T, times[D, Literal[2]]]]
    T: bit_and[S, shift_right[S, D]]


class has_four(Template[S]):
    type: any_of[steps, fours_along[_1, S]]


class verdict(Template[table[A, B, P]]):
    type: switch_[
        case_[has_four[B], other[P]], case_[not_[landings[A, B]], Literal["draw"]], default_[empty_type]
    ]


# The board, as it is shown. Its cells are numbered row by row, from the top left.


class bit_of(Template[N], Where[X, Y]):
    type: shift_left[Literal[1], plus[times[X, Literal[7]], Y]]
    X: modulus[N, Literal[7]]
    Y: minus[Literal[5], divides[N, Literal[7]]]


class disc(Template[P]):
    type: if_[same_type[P, Literal["first"]], Literal["X"], Literal["O"]]


class mark(Template[table[A, B, P], C]):
    type: switch_[case_[bit_and[A, C], disc[P]], case_[bit_and[B, C], disc[other[P]]], default_[Literal[""]]]


class cells(Template[T]):
    type: chunks[Literal[7], transform[iota[Literal[42]], mark[T, bit_of[_1]]]]


class act_at(Template[T, N]):
    type: modulus[N, Literal[7]]


class line_along(Template[D, S], Where[T, G]):
    type: select[iota[Literal[42]], bit_and[T, bit_of[_1]]]
    T: accumulate[iota[Literal[4]], Literal[0], bit_or[_1, shift_left[G, times[_2, D]]]]
    G: fours_along[D, S]


class winning_lines(Template[table[_, B, _]]):
    type: select[transform[steps, line_along[_1, B]], length]


# How good a table is, for levels 2 and 3.

#: These tables are cheap, so the search can visit more of them than usual.
tables_per_act: TypeAlias = Literal[20_000]
odd_rows: TypeAlias = times[bottom_row, Literal[0b010101]]
middle: TypeAlias = Literal[0b0000000_0000000_0011110_0111111_0011110_0000000_0000000]


class gaps_along(Template[D, S], Where[X, Y], memoised=False):
    """The cells that would make four with S in the direction D. X has two of S before it, and Y after it."""

    type: bit_or[
        bit_and[X, bit_or[shift_left[S, times[D, Literal[3]]], shift_right[S, D]]],
        bit_and[Y, bit_or[shift_right[S, times[D, Literal[3]]], shift_left[S, D]]],
    ]
    X: bit_and[shift_left[S, D], shift_left[S, times[D, Literal[2]]]]
    Y: bit_and[shift_right[S, D], shift_right[S, times[D, Literal[2]]]]


class gaps(Template[S]):
    type: bit_and[all_cells, bit_xor[S, accumulate[steps, S, bit_or[_1, gaps_along[_2, S]]]]]


class strength(Template[A, B, P], Where[W, G]):
    """When the board fills up, the first player gets the odd rows and the second the even ones."""

    type: plus[
        plus[times[bit_count[G], Literal[6]], times[bit_count[bit_and[G, W]], Literal[12]]],
        plus[bit_count[bit_and[A, middle]], times[bit_count[bit_and[A, column[Literal[3]]]], Literal[2]]],
    ]
    W: if_[same_type[P, Literal["first"]], odd_rows, bit_not[odd_rows]]
    G: bit_and[gaps[A], bit_not[B]]


class score(Template[table[A, B, P]]):
    type: if_[
        bit_and[gaps[A], landings[A, B]], Literal[1000], minus[strength[A, B, P], strength[B, A, other[P]]]
    ]
