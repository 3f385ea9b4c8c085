"""Level 3, which never throws away a win or a draw.

The textbook's rules alone can be led into a fork. So here they only propose moves, and the first
that the search finds safe is played.
"""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _1,
    count,
    empty_list,
    empty_type,
    find_if,
    first,
    head,
    if_,
    length,
    list_of,
    pair,
    random_shuffle,
    same_type,
    second,
    select,
    type_list,
)

from .board import e
from .moves import blocking_moves, free_moves, nowhere, winner_list, winning_moves
from .plans import (
    centre_moves,
    corner_moves,
    counter_threats,
    forcing_moves,
    fork_blocks,
    forks,
    openings,
    opposite_corners,
    side_moves,
)
from .threats import is_safe

Board = TypeVar("Board")
Moves = TypeVar("Moves")
Name = TypeVar("Name")
Options = TypeVar("Options")
Seed = TypeVar("Seed")


class immediate_wins(Template[Seed, Board]):
    """Complete a line, any line."""

    type: random_shuffle[Seed, winning_moves[Board]]


class full_board(Template[Board]):
    """No cell is empty: the game is drawn. Until then, level 3 plays on."""

    type: if_[count[e, Board], empty_list, list_of[pair[nowhere, e]]]


class urgent_options(Template[Seed, Board]):
    """What cannot wait, and needs no search."""

    type: list_of[
        pair[Literal["game over"], winner_list[Board]],
        pair[Literal["win"], immediate_wins[Seed, Board]],
        pair[Literal["block"], blocking_moves[Board]],
        pair[Literal["draw"], full_board[Board]],
    ]


class planned_options(Template[Seed, Board]):
    """What to try when nothing is urgent, the best first."""

    type: list_of[
        pair[Literal["fork"], forks[Seed, Board]],
        pair[Literal["force a fork"], forcing_moves[Seed, Board]],
        pair[Literal["block a fork"], fork_blocks[Seed, Board]],
        pair[Literal["counter a fork"], counter_threats[Seed, Board]],
        pair[Literal["opening"], openings[Seed, Board]],
        pair[Literal["centre"], centre_moves[Seed, Board]],
        pair[Literal["opposite corner"], opposite_corners[Seed, Board]],
        pair[Literal["corner"], corner_moves[Seed, Board]],
        pair[Literal["side"], side_moves[Seed, Board]],
    ]


class last_resort(Template[Seed, Board]):
    """No move is safe: the game is lost unless the opponent errs."""

    type: pair[Literal["free cell"], free_moves[Seed, Literal[3], Board]]


class safe_move(Template[Moves, Board]):
    """The first of the moves that is safe, or `empty_type`."""

    type: find_if[Moves, is_safe[first[_1], Board]]


class first_safe(Template[Options, Seed, Board]):
    """The first option that has a safe move, with that move alone."""

    type: last_resort[Seed, Board]


class try_option(Specialization[first_safe[type_list[pair[Name, Moves], Options], Seed, Board]]):
    type: if_[
        same_type[safe_move[Moves, Board], empty_type],
        first_safe[Options, Seed, Board],
        pair[Name, list_of[safe_move[Moves, Board]]],
    ]


class pressing(Template[Seed, Board]):
    """The urgent options that have a candidate."""

    type: select[urgent_options[Seed, Board], length[second[_1]]]


class perfect_decision(Template[Seed, Board]):
    """The `decision` of level 3."""

    type: if_[
        length[pressing[Seed, Board]],
        head[pressing[Seed, Board]],
        first_safe[planned_options[Seed, Board], Seed, Board],
    ]
