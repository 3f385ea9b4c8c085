"""The four lines through one cell, which are all that a stone there can change.

A line is cut out and moved, so that the cell in question is the `middle`. The same few lines then recur all
over the board and in every position, and the memo judges each of them once. A cell's `star` is its four
lines together. Within one search most stars recur too, so the star is looked up first.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, _2, accumulate, bit_and, bit_count, bit_or, false_, if_, inc, less, list_of, minus,
    plus, shift_left, shift_right, type_at,
)  # fmt: skip

from ...rules.bits import but_first
from ...rules.variables import (
    A, B, Built, C, Cell, Cells, Count, Exact, Free, Index, Line, Other, Own, Reach, Room, Spoilt, Star, Step,
    Stones, Windows, Worths,
)  # fmt: skip
from .cells import (
    across, cell_at, down, down_left, down_right, first_cell, index_of_cell, no_cells, repeated, steps, union,
)  # fmt: skip
from .patterns import ahead, cells_of, gaps_along, windows_in

#: The bit that a cell is moved to. It leaves room for five diagonal steps before it.
middle: TypeAlias = Literal[140]


class line_within(Template[Step, Reach]):
    """The middle cell, and `Reach` cells on each side of it."""

    type: repeated[ahead[cell_at[middle], Step, Reach], Step, inc[plus[Reach, Reach]]]


class line(Template[Step, Exact], memoised=False):
    """The middle cell and four on each side of it; or five, where an overline has to be seen."""

    type: if_[Exact, line_within[Step, Literal[5]], line_within[Step, Literal[4]]]


class seen_from(Template[Index, Cells]):
    """The cells, moved so that bit `Index` is the middle."""

    type: shift_right[shift_left[Cells, middle], Index]


class put_back(Template[Index, Cells]):
    """Undoes `seen_from`."""

    type: shift_right[shift_left[Cells, Index], middle]


class star(Template[Index, Exact]):
    """The cells of all four lines through bit `Index`, in their place on the board."""

    type: put_back[Index, accumulate[steps, no_cells, bit_or[_1, line[_2, Exact]]]]


class line_gaps(Template[Step, Count, Stones, Free, Exact]):
    """`gaps_along` one line, remembered."""

    type: gaps_along[Step, Count, Stones, Free, Exact]


class middle_gaps(Template[Step, Count, Stones, Free, Exact], Where[Own, Line], memoised=False):
    """Most lines have too few stones, and counting them is quicker than looking the line up."""

    type: if_[less[bit_count[Own], Count], no_cells, line_gaps[Step, Count, Own, bit_and[Free, Line], Exact]]
    Own: bit_and[Stones, Line]
    Line: line[Step, Exact]


class star_gaps(Template[Index, Count, Stones, Free, Exact], Where[Cells, Own, Room]):
    type: put_back[Index, Cells]
    Cells: union[
        middle_gaps[across, Count, Own, Room, Exact],
        middle_gaps[down, Count, Own, Room, Exact],
        middle_gaps[down_right, Count, Own, Room, Exact],
        middle_gaps[down_left, Count, Own, Room, Exact],
    ]
    Own: seen_from[Index, Stones]
    Room: seen_from[Index, Free]


class gaps_by(Template[Cell, Count, Stones, Free, Exact], Where[Star, Index], memoised=False):
    """The `gaps` of just the windows that hold the stone on `Cell`."""

    type: star_gaps[Index, Count, bit_and[Stones, Star], bit_and[Free, Star], Exact]
    Star: star[Index, Exact]
    Index: index_of_cell[Cell]


class window_worths(list_of[Literal[0], Literal[2], Literal[12], Literal[44], Literal[70], Literal[1000]]):
    """The `Worths` of a window, by its stones. A four adds little to a three, as it is blocked at once."""


class worth_of(Template[Worths, Step, Stones, Windows], Where[Count], memoised=False):
    type: if_[
        Windows,
        plus[type_at[Count, Worths], worth_of[Worths, Step, Stones, but_first[Windows]]],
        Literal[0],
    ]
    Count: bit_count[bit_and[Stones, cells_of[first_cell[Windows], Step]]]


class line_worth(Template[Worths, Step, Stones, Free], memoised=False):
    """What one line is worth to a player. An open three lies in more windows than a closed one."""

    type: worth_of[Worths, Step, Stones, windows_in[bit_or[Stones, Free], Step]]


class line_gain(Template[Worths, Step, Own, Other, Free], Where[Built, Spoilt, Cell]):
    """What taking the middle of one line adds for the mover, and takes from the opponent."""

    type: plus[Built, Spoilt]
    Built: minus[line_worth[Worths, Step, bit_or[Own, Cell], Free], line_worth[Worths, Step, Own, Free]]
    Spoilt: line_worth[Worths, Step, Other, Free]  # all of it, since every window holds the middle
    Cell: cell_at[middle]


class middle_gain(Template[Worths, Step, Own, Other, Free], Where[Line], memoised=False):
    type: line_gain[Worths, Step, bit_and[Own, Line], bit_and[Other, Line], bit_and[Free, Line]]
    Line: line[Step, false_]


class star_gain(Template[Worths, Index, Own, Other, Free], Where[A, B, C]):
    """How much a stone on bit `Index` shifts the worth of all the lines towards its owner."""

    type: plus[
        plus[middle_gain[Worths, across, A, B, C], middle_gain[Worths, down, A, B, C]],
        plus[middle_gain[Worths, down_right, A, B, C], middle_gain[Worths, down_left, A, B, C]],
    ]
    A: seen_from[Index, Own]
    B: seen_from[Index, Other]
    C: seen_from[Index, Free]
