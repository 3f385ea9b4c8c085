"""The lists of level 3: what a good player tries when nobody can complete a line.

The moves of one list are equally good, and come in the order that the seed gives them.
"""

from __future__ import annotations

from typing import Literal

from typelist import (
    Function, Template, Where, _1, and_, apply, contains, empty_list, first, if_, length, minus, not_,
    same_type, select, transform, type_at,
)  # fmt: skip

from ...rules.variables import Board, Holds, Mover, Moves, Pos, Positions, Seed, Threats
from .board import mover, opponent, x
from .moves import free_moves
from .priorities import centre, corners, sides
from .threats import is_fork, threat, threats, threats_at, wins_by_force


class moves_where(Template[Seed, Board, Function[Holds]]):
    """The free moves whose position passes a test."""

    type: select[free_moves[Seed, Literal[3], Board], apply[Holds, first[_1]]]


class forks(Template[Seed, Board]):
    """Make two threats at once."""

    type: moves_where[Seed, Board, is_fork[_1, mover[Board], Board]]


class forcing_moves(Template[Seed, Board], Where[Positions, Threats, Mover]):
    """Make a threat that leads by force to a fork."""

    type: moves_where[Seed, Board, contains[_1, Positions]]
    Positions: transform[Threats, threat.pos]
    Threats: select[threats[Mover, Board], wins_by_force[_1, Mover, Board]]
    Mover: mover[Board]


class fork_blocks(Template[Seed, Board]):
    """Take the cell where the opponent would fork."""

    type: moves_where[Seed, Board, is_fork[_1, opponent[mover[Board]], Board]]


class counter_threats(Template[Seed, Board], Where[Moves]):
    """Make a threat, so that the opponent has no time to fork."""

    type: if_[length[fork_blocks[Seed, Board]], Moves, empty_list]
    Moves: moves_where[Seed, Board, threats_at[_1, mover[Board], Board]]


class openings(Template[Seed, Board]):
    """Every first move draws, so open in the centre or in any corner."""

    type: if_[contains[x, Board], empty_list, moves_where[Seed, Board, not_[contains[_1, sides]]]]


class centre_moves(Template[Seed, Board]):
    """Take the centre."""

    type: moves_where[Seed, Board, same_type[_1, centre]]


class faces_opponent(Template[Pos, Board]):
    """Whether the opponent holds the cell across the centre from this one. Their positions add up to 8."""

    type: same_type[type_at[minus[Literal[8], Pos], Board], opponent[mover[Board]]]


class opposite_corners(Template[Seed, Board]):
    """Take the corner across from one of the opponent's."""

    type: moves_where[Seed, Board, and_[contains[_1, corners], faces_opponent[_1, Board]]]


class corner_moves(Template[Seed, Board]):
    """Take a corner."""

    type: moves_where[Seed, Board, contains[_1, corners]]


class side_moves(Template[Seed, Board]):
    """Take a side."""

    type: moves_where[Seed, Board, contains[_1, sides]]
