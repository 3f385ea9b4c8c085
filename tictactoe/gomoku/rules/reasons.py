"""What lies behind a move, for people to read."""

from typing import Literal, TypeAlias

from typelist import Template, _1, list_of, pair, second, transform, true_, tuple_

from .candidates import first_few, near, ranked
from .fours import shortest_win
from .levels import standard_depth, threats_within
from .lookahead import best_of
from .positions import gain, passed, played
from .safety import safe_moves
from .variables import Cell, Position, Seed

#: How many of the best-scoring cells are shown, when there was no search.
shown_cells: TypeAlias = Literal[8]


class scored_cells(Template[Seed, Position]):
    """`pair[cell, gain]` for the best-scoring cells."""

    type: transform[
        first_few[shown_cells, ranked[Seed, Position, near[Position]], true_], pair[_1, gain[Position, _1]]
    ]


class searched_cells(Template[Seed, Position]):
    """`tuple_[cell, gain, value]` for each move that level 2 gives to alpha-beta.

    Each is searched again by itself: among the others, it was only shown to be no better than the best.
    """

    type: transform[
        safe_moves[Seed, Position, threats_within[standard_depth]],
        tuple_[_1, gain[Position, _1], second[best_of[Position, list_of[_1], standard_depth]]],
    ]


class first_threat(Template[Position, Cell]):
    """The win by fours that a move threatens."""

    type: shortest_win[passed[played[Position, Cell]]]
