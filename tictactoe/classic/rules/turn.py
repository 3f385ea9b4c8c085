"""One turn: choose a move, and make it."""

from typing import Literal

from typelist import Specialization, Template, Where, empty_list, first, head, list_of, second, set_at, tuple_

from .board import mover
from .legality import legal
from .moves import (
    blocking_moves, draw_list, first_with_moves, free_moves, nowhere, option, winner_list, winning_moves,
)  # fmt: skip
from .perfect import perfect_decision
from .variables import Board, Level, Move, Option, Pos, Seed, Winner


class options(Template[Seed, Level, Board]):
    """What each rule proposes, the most urgent first."""

    type: list_of[
        option[Literal["game over"], winner_list[Board]],
        option[Literal["win"], winning_moves[Board]],
        option[Literal["block"], blocking_moves[Board]],
        option[Literal["draw"], draw_list[Board]],
        option[Literal["free cell"], free_moves[Seed, Level, Board]],
    ]


class decision(Template[Seed, Level, Board]):
    """The option whose first move is played."""

    type: first_with_moves[options[Seed, Level, Board]]


class decision_at_level_3(Specialization[decision[Seed, Literal[3], Board]]):
    type: perfect_decision[Seed, Board]


class do_move(Template[Pos, Board]):
    """The board with the mover's figure at `Pos`."""

    type: set_at[Pos, mover[Board], Board]


class no_move(Specialization[do_move[nowhere, Board]]):
    type: empty_list


class game(Template[Seed, Level, Board], Where[Pos, Winner, Move, Option]):
    """The compiler's reply. If the game is over already, the position is -1 and the board `empty_list`."""

    type: tuple_[Pos, Winner, do_move[Pos, Board]]
    Pos: first[Move]
    Winner: second[Move]
    Move: head[option.moves[Option]]
    Option: decision[Seed, Level, legal[Board]]
