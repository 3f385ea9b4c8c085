"""Level 1: the patterns that are worth a move, each as the set of the cells that make it."""

from typing import Literal

from typelist import Template, Where, _, _1, any_of, bit_or, bit_xor, count_if, greater, if_, not_, or_

from ....rules.bits import but_first
from ....rules.variables import (
    Cell, Exact, Free, Index, Own, Position, Room, Step, Stones, Stops, Threats, Waiting,
)  # fmt: skip
from ..cells import cells_where, each_cell, index_of_cell, no_cells, or_else, steps
from ..lines import middle_gaps, seen_from
from ..positions import fours, must_block, passed, played, position, side
from .candidates import threes


class open_fours(Template[Position]):
    """Where the mover threatens five in two places: with an open four, or with two fours."""

    type: cells_where[fours[Position], but_first[must_block[played[Position, _1]]]]


class stops_of_open_threes(Template[Position], Where[Stops, Threats, Waiting]):
    """If the opponent can make an open four, the moves that stop it; failing those, that spoil one."""

    type: if_[Threats, or_else[Stops, Threats], no_cells]
    Stops: cells_where[fours[Waiting], not_[open_fours[played[Position, _1]]]]
    Threats: open_fours[Waiting]
    Waiting: passed[Position]


class is_threat(Template[Step, Stones, Free, Exact]):
    """Whether the middle stone is in a four, or in an open three: one that can become an open four."""

    type: or_[
        middle_gaps[Step, Literal[4], Stones, Free, Exact],
        any_of[
            each_cell[middle_gaps[Step, Literal[3], Stones, Free, Exact]],
            but_first[middle_gaps[Step, Literal[4], bit_or[Stones, _1], bit_xor[Free, _1], Exact]],
        ],
    ]


class threats_by(Template[position[side[Stones, _, _], _, Free, Exact], Cell], Where[Own, Room, Index]):
    """In how many directions a move makes a threat."""

    type: count_if[steps, is_threat[_1, Own, Room, Exact]]
    Own: seen_from[Index, bit_or[Stones, Cell]]
    Room: seen_from[Index, bit_xor[Free, Cell]]
    Index: index_of_cell[Cell]


class double_threats(Template[Position]):
    """Where the mover makes threats in two directions at once."""

    type: cells_where[threes[Position], greater[threats_by[Position, _1], Literal[1]]]
