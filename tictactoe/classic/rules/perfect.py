"""Level 3, which never throws away a win or a draw.

Each list holds moves that are equally good, in the order that the seed gives them. The textbook
rules (centre, opposite corner, corner, side) keep only the moves that are safe.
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
    list_of,
    merge,
    minus,
    not_,
    or_,
    pair,
    same_type,
    second,
    select,
    set_at,
    transform,
    type_at,
)

from .board import e, mover, opponent
from .moves import blocking_moves, free_moves, nowhere, winner_list, winning_moves
from .priorities import centre, corners
from .threats import can_force_win, can_fork, is_fork, threats, wins_by_force

Board = TypeVar("Board")
Holds = TypeVar("Holds")
Pos = TypeVar("Pos")
Seed = TypeVar("Seed")


class moves_where(Template[Seed, Board, Function[Holds]]):
    """The free moves whose position passes a test. Only here does the seed have a say."""

    type: select[free_moves[Seed, Literal[3], Board], apply[Holds, first[_1]]]


class is_safe(Template[Pos, Board]):
    """Whether a move here leaves the opponent no win by force."""

    type: not_[can_force_win[opponent[mover[Board]], set_at[Pos, mover[Board], Board]]]


class safe_moves_where(Template[Seed, Board, Function[Holds]]):
    """Those of them that are safe."""

    type: moves_where[Seed, Board, and_[apply[Holds, _1], is_safe[_1, Board]]]


class is_corner(Template[Pos]):
    type: count[Pos, corners]


class faces_opponent(Template[Pos, Board]):
    """Whether the opponent holds the cell across the centre from this one."""

    type: same_type[type_at[minus[Literal[8], Pos], Board], opponent[mover[Board]]]


class winning_threats(Template[Board]):
    """The positions where the mover starts a win by force."""

    type: transform[select[threats[mover[Board], Board], wins_by_force[_1, mover[Board], Board]], first]


class full_board(Template[Board]):
    """No cell is empty: the game is drawn. Until then, level 3 plays on."""

    type: if_[count[e, Board], empty_list, list_of[pair[nowhere, e]]]


class forks(Template[Seed, Board]):
    """Make two threats at once."""

    type: moves_where[Seed, Board, is_fork[_1, mover[Board], Board]]


class forcing_moves(Template[Seed, Board]):
    """Make a threat that leads by force to a fork."""

    type: moves_where[Seed, Board, count[_1, winning_threats[Board]]]


class fork_defences(Template[Seed, Board]):
    """The opponent has a fork: spoil it, or force a reply that does not make it."""

    type: safe_moves_where[Seed, Board, can_fork[opponent[mover[Board]], Board]]


class openings(Template[Seed, Board]):
    """Every first move draws, so open in the centre or in any corner."""

    type: if_[
        equal_to[count[e, Board], length[Board]],
        moves_where[Seed, Board, or_[same_type[_1, centre], is_corner[_1]]],
        empty_list,
    ]


class centre_moves(Template[Seed, Board]):
    """Take the centre, if that is safe."""

    type: safe_moves_where[Seed, Board, same_type[_1, centre]]


class opposite_corners(Template[Seed, Board]):
    """Take a safe corner across from the opponent's."""

    type: safe_moves_where[Seed, Board, and_[is_corner[_1], faces_opponent[_1, Board]]]


class corner_moves(Template[Seed, Board]):
    """Take a safe corner."""

    type: safe_moves_where[Seed, Board, is_corner[_1]]


class side_moves(Template[Seed, Board]):
    """Take a safe side."""

    type: safe_moves_where[Seed, Board, not_[or_[same_type[_1, centre], is_corner[_1]]]]


class urgent_options(Template[Board]):
    """What cannot wait."""

    type: list_of[
        pair[Literal["game over"], winner_list[Board]],
        pair[Literal["win"], winning_moves[Board]],
        pair[Literal["block"], blocking_moves[Board]],
        pair[Literal["draw"], full_board[Board]],
    ]


class planned_options(Template[Seed, Board]):
    """What to do when nobody can complete a line. If no move is safe, the game is lost anyway."""

    type: list_of[
        pair[Literal["fork"], forks[Seed, Board]],
        pair[Literal["force a fork"], forcing_moves[Seed, Board]],
        pair[Literal["prevent a fork"], fork_defences[Seed, Board]],
        pair[Literal["opening"], openings[Seed, Board]],
        pair[Literal["centre"], centre_moves[Seed, Board]],
        pair[Literal["opposite corner"], opposite_corners[Seed, Board]],
        pair[Literal["corner"], corner_moves[Seed, Board]],
        pair[Literal["side"], side_moves[Seed, Board]],
        pair[Literal["free cell"], free_moves[Seed, Literal[3], Board]],
    ]


class perfect_options(Template[Seed, Board]):
    """The `options` of level 3. It makes no plans while something is urgent."""

    type: if_[
        length[select[urgent_options[Board], length[second[_1]]]],
        urgent_options[Board],
        merge[urgent_options[Board], planned_options[Seed, Board]],
    ]
