"""The lists of level 3: what a good player tries when nobody can complete a line.

The moves of one list are equals, and come in the order that the seed gives them.
"""

from typing import Literal

from typelist import (
    Function,
    Template,
    TypeVar,
    _1,
    and_,
    apply,
    count,
    empty_list,
    equal_to,
    first,
    if_,
    length,
    minus,
    not_,
    or_,
    same_type,
    select,
    transform,
    type_at,
)

from .board import e, mover, opponent
from .moves import free_moves
from .priorities import centre, corners
from .threats import can_fork, is_fork, threatening_positions, threats, wins_by_force

Board = TypeVar("Board")
Holds = TypeVar("Holds")
Pos = TypeVar("Pos")
Seed = TypeVar("Seed")


class moves_where(Template[Seed, Board, Function[Holds]]):
    """The free moves whose position passes a test."""

    type: select[free_moves[Seed, Literal[3], Board], apply[Holds, first[_1]]]


class winning_threats(Template[Board]):
    """The positions where the mover starts a win by force."""

    type: transform[select[threats[mover[Board], Board], wins_by_force[_1, mover[Board], Board]], first]


class is_side(Template[Pos]):
    """Whether the position is neither the centre nor a corner."""

    type: not_[or_[same_type[Pos, centre], count[Pos, corners]]]


class faces_opponent(Template[Pos, Board]):
    """Whether the opponent holds the cell across the centre from this one."""

    type: same_type[type_at[minus[Literal[8], Pos], Board], opponent[mover[Board]]]


class forks(Template[Seed, Board]):
    """Make two threats at once."""

    type: moves_where[Seed, Board, is_fork[_1, mover[Board], Board]]


class forcing_moves(Template[Seed, Board]):
    """Make a threat that leads by force to a fork."""

    type: moves_where[Seed, Board, count[_1, winning_threats[Board]]]


class fork_blocks(Template[Seed, Board]):
    """Take the cell where the opponent would fork."""

    type: moves_where[Seed, Board, is_fork[_1, opponent[mover[Board]], Board]]


class counter_threats(Template[Seed, Board]):
    """Make a threat, so that the opponent has no time to fork."""

    type: if_[
        can_fork[opponent[mover[Board]], Board],
        moves_where[Seed, Board, count[_1, threatening_positions[mover[Board], Board]]],
        empty_list,
    ]


class openings(Template[Seed, Board]):
    """Every first move draws, so open in the centre or in any corner."""

    type: if_[
        equal_to[count[e, Board], length[Board]], moves_where[Seed, Board, not_[is_side[_1]]], empty_list
    ]


class centre_moves(Template[Seed, Board]):
    """Take the centre."""

    type: moves_where[Seed, Board, same_type[_1, centre]]


class opposite_corners(Template[Seed, Board]):
    """Take the corner across from one of the opponent's."""

    type: moves_where[Seed, Board, and_[count[_1, corners], faces_opponent[_1, Board]]]


class corner_moves(Template[Seed, Board]):
    """Take a corner."""

    type: moves_where[Seed, Board, count[_1, corners]]


class side_moves(Template[Seed, Board]):
    """Take a side."""

    type: moves_where[Seed, Board, is_side[_1]]
