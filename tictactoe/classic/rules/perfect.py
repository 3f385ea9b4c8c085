"""Level 3, which never throws away a win or a draw.

The textbook's rules alone can be led into a fork. So here they only propose moves, and the first
that the search finds safe is played.
"""

from __future__ import annotations

from typing import Literal

from typelist import (
    Template, Where, _1, case_, contains, default_, empty_list, empty_type, find_if, first, if_, list_of,
    match_, pair, random_shuffle, same_type, type_list,
)  # fmt: skip

from ...rules.variables import Board, Move, Moves, Options, Rest, Rule, Seed, Urgent
from . import plans
from .board import e
from .moves import (
    blocking_moves, first_with_moves, free_moves, nowhere, option, proposal, winner_list, winning_moves,
)  # fmt: skip
from .threats import is_safe


class immediate_wins(Template[Seed, Board]):
    """Complete a line, any line."""

    type: random_shuffle[Seed, winning_moves[Board]]


class full_board(Template[Board]):
    """No cell is empty: the game is drawn. Until then, level 3 plays on."""

    type: if_[contains[e, Board], empty_list, list_of[pair[nowhere, e]]]


class urgent_options(Template[Seed, Board]):
    """What cannot wait, and needs no search."""

    type: list_of[
        option[Literal["game over"], winner_list[Board]],
        option[Literal["win"], immediate_wins[Seed, Board]],
        option[Literal["block"], blocking_moves[Board]],
        option[Literal["draw"], full_board[Board]],
    ]


class planned_options(Template[Seed, Board]):
    """What to try when nothing is urgent, the best first."""

    type: list_of[
        option[Literal["fork"], plans.forks[Seed, Board]],
        option[Literal["force a fork"], plans.forcing_moves[Seed, Board]],
        option[Literal["block a fork"], plans.fork_blocks[Seed, Board]],
        option[Literal["counter a fork"], plans.counter_threats[Seed, Board]],
        option[Literal["opening"], plans.openings[Seed, Board]],
        option[Literal["centre"], plans.centre_moves[Seed, Board]],
        option[Literal["opposite corner"], plans.opposite_corners[Seed, Board]],
        option[Literal["corner"], plans.corner_moves[Seed, Board]],
        option[Literal["side"], plans.side_moves[Seed, Board]],
    ]


class first_safe(Template[Options, Seed, Board], Where[Move, Rule, Moves, Rest]):
    """The first option that has a safe move, with that move alone. With none, the game is lost anyway."""

    type: match_[
        Options,
        case_[
            type_list[proposal[Rule, Moves], Rest],
            if_[same_type[Move, empty_type], first_safe[Rest, Seed, Board], proposal[Rule, list_of[Move]]],
        ],
        default_[option[Literal["free cell"], free_moves[Seed, Literal[3], Board]]],
    ]
    Move: find_if[Moves, is_safe[first[_1], Board]]


class perfect_decision(Template[Seed, Board], Where[Urgent]):
    """The `decision` of level 3."""

    type: if_[same_type[Urgent, empty_type], first_safe[planned_options[Seed, Board], Seed, Board], Urgent]
    Urgent: first_with_moves[urgent_options[Seed, Board]]
