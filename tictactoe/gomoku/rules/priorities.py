"""Level 1: the patterns that are worth a move, each as the set of the cells that make it."""

from typing import Literal

from typelist import (
    Function,
    Template,
    _1,
    _2,
    accumulate,
    bit_and,
    bit_or,
    bit_xor,
    count_if,
    greater,
    if_,
    not_,
    or_,
    select,
)

from ...rules.bits import but_first
from .candidates import threes
from .cells import bit_of, each_cell, no_cells, or_else, steps
from .lines import line, line_gaps, seen_from
from .positions import fours, free, must_block, own, passed, played
from .variables import Cells, Free, Holds, Index, Position, Step, Stones


class cells_where(Template[Cells, Function[Holds]], memoised=False):
    """The cells of which something `Holds`."""

    type: accumulate[select[each_cell[Cells], Holds], no_cells, bit_or[_1, _2]]


class open_fours(Template[Position]):
    """Where the mover threatens five in two places: with an open four, or with two fours."""

    type: cells_where[fours[Position], but_first[must_block[played[Position, _1]]]]


class stops_of_open_threes(Template[Position]):
    """If the opponent can make an open four, the moves that stop it; failing those, that spoil one."""

    type: if_[
        open_fours[passed[Position]],
        or_else[
            cells_where[fours[passed[Position]], not_[open_fours[played[Position, _1]]]],
            open_fours[passed[Position]],
        ],
        no_cells,
    ]


class is_threat(Template[Step, Stones, Free]):
    """Whether one line holds a four, or an open three: one that a stone can turn into an open four."""

    type: or_[
        line_gaps[Step, Literal[4], Stones, Free],
        cells_where[
            line_gaps[Step, Literal[3], Stones, Free],
            but_first[line_gaps[Step, Literal[4], bit_or[Stones, _1], bit_xor[Free, _1]]],
        ],
    ]


class threats_through(Template[Index, Stones, Free], memoised=False):
    """In how many directions the stone on bit `Index` is part of a threat."""

    type: count_if[
        steps,
        is_threat[_1, bit_and[seen_from[Index, Stones], line[_1]], bit_and[seen_from[Index, Free], line[_1]]],
    ]


class double_threats(Template[Position]):
    """Where the mover makes threats in two directions at once."""

    type: cells_where[
        threes[Position],
        greater[
            threats_through[bit_of[_1], bit_or[own[Position], _1], bit_xor[free[Position], _1]], Literal[1]
        ],
    ]
