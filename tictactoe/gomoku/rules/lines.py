"""The four lines through one cell, which are all that a stone there can change.

A line is nine cells, moved so that the one in question is the `middle`. So the same few lines recur all
over the board and in every position, and the memo judges each of them once.
"""

from typing import Literal, TypeAlias

from typelist import (
    Integer,
    Template,
    bit_and,
    bit_or,
    if_,
    list_of,
    minus,
    plus,
    shift_left,
    shift_right,
    type_at,
)

from ...rules.bits import but_first, how_many
from .cells import across, bit_of, cell_at, down, down_left, down_right, first_cell, repeated, union, without
from .patterns import ahead, cells_of, gaps_along, windows_in
from .variables import Cell, Cells, Count, Free, Index, Other, Own, Step, Stones, Windows

#: Four of the longest steps from bit 0.
middle: TypeAlias = Literal[112]


class line(Template[Step]):
    """The middle cell, and four on each side of it."""

    type: repeated[ahead[cell_at[middle], Step, Literal[4]], Step, Literal[9]]


class seen_from(Template[Index, Cells], memoised=False):
    """The cells, moved so that bit `Index` is the middle."""

    type: shift_right[shift_left[Cells, middle], Index]


class put_back(Template[Index, Cells], memoised=False):
    """Undoes `seen_from`."""

    type: shift_right[shift_left[Cells, Index], middle]


# Threats


class line_gaps(Template[Step, Count, Stones, Free]):
    """The `gaps` of one line."""

    type: gaps_along[Step, Count, Stones, Free]


class middle_gaps_along(Template[Step, Count, Stones, Free], memoised=False):
    type: line_gaps[Step, Count, bit_and[Stones, line[Step]], bit_and[Free, line[Step]]]


class middle_gaps(Template[Count, Stones, Free], memoised=False):
    type: union[
        middle_gaps_along[across, Count, Stones, Free],
        middle_gaps_along[down, Count, Stones, Free],
        middle_gaps_along[down_right, Count, Stones, Free],
        middle_gaps_along[down_left, Count, Stones, Free],
    ]


class gaps_by(Template[Cell, Count, Stones, Free], memoised=False):
    """The `gaps` of just the windows that hold the stone on `Cell`."""

    type: put_back[
        bit_of[Cell], middle_gaps[Count, seen_from[bit_of[Cell], Stones], seen_from[bit_of[Cell], Free]]
    ]


# Worth


class window_worths(list_of[Literal[0], Literal[2], Literal[12], Literal[44], Literal[70], Literal[1000]]):
    """What an open window is worth, by its stones. A four is worth little more: it is blocked at once."""


class window_worth(Template[Stones]):
    type: type_at[how_many[Stones], window_worths]


class line_worth(Template[Step, Stones, Free]):
    """What one line is worth to a player. An open three lies in more open windows than a closed one."""

    type: "total_worth[windows_in[bit_or[Stones, Free], Step], Step, Stones]"


class total_worth(Template[Windows, Step, Stones]):
    type: if_[
        Windows,
        plus[
            window_worth[bit_and[Stones, cells_of[first_cell[Windows], Step]]],
            "total_worth[but_first[Windows], Step, Stones]",
        ],
        Literal[0],
    ]


class line_gain(Template[Step, Own, Other, Free]):
    """What taking the middle of one line adds for the mover, and takes from the opponent."""

    type: plus[
        minus[line_worth[Step, bit_or[Own, cell_at[middle]], Free], line_worth[Step, Own, Free]],
        minus[line_worth[Step, Other, Free], line_worth[Step, Other, without[Free, cell_at[middle]]]],
    ]


class middle_gain_along(Template[Step, Own, Other, Free], memoised=False):
    type: line_gain[Step, bit_and[Own, line[Step]], bit_and[Other, line[Step]], bit_and[Free, line[Step]]]


class middle_gain(Template[Own, Other, Free], memoised=False):
    type: plus[
        plus[middle_gain_along[across, Own, Other, Free], middle_gain_along[down, Own, Other, Free]],
        plus[middle_gain_along[down_right, Own, Other, Free], middle_gain_along[down_left, Own, Other, Free]],
    ]


class gain_at(Template[Integer[Index], Integer[Own], Integer[Other], Integer[Free]], memoised=False):
    """How much a stone on bit `Index` shifts the worth of all the lines towards its owner."""

    type: middle_gain[seen_from[Index, Own], seen_from[Index, Other], seen_from[Index, Free]]
