"""One turn, which is to choose a move and make it; and a whole game of them."""

from typing import Literal

from typelist import (
    Template, Where, _, _1, and_, case_, default_, empty_list, empty_type, first, head, list_of, match_, not_,
    same_type, second, set_at, third, tuple_,
)  # fmt: skip

from ...rules.turns import play_out
from ...rules.variables import Board, Level, Move, Option, Pos, Seed, Winner
from .board import e, mover
from .legality import legal
from .moves import (
    blocking_moves, draw_list, first_with_moves, free_moves, nowhere, option, proposal, winner_list,
    winning_moves,
)  # fmt: skip
from .perfect import perfect_decision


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

    type: match_[
        Level,
        case_[Literal[3], perfect_decision[Seed, Board]],
        default_[first_with_moves[options[Seed, Level, Board]]],
    ]


class do_move(Template[Pos, Board]):
    """The board with the mover's figure at `Pos`; or `empty_list`, if there is no move."""

    type: match_[Pos, case_[nowhere, empty_list], default_[set_at[Pos, mover[Board], Board]]]


class game(Template[Seed, Level, Board], Where[Pos, Winner, Move, Option]):
    """The compiler's reply. If the game is over already, the position is -1 and the board `empty_list`."""

    type: tuple_[Pos, Winner, do_move[Pos, Board]]
    Pos: first[Move]
    Winner: second[Move]
    Move: head[proposal.moves[Option]]
    Option: decision[Seed, Level, legal[Board]]


class goes_on(Template[tuple_[Pos, Winner, _]]):
    """Whether a result was a move that left no winner."""

    type: and_[same_type[Winner, e], not_[same_type[Pos, nowhere]]]


class whole_game(Template[Seed, Level, Board]):
    """The starting board as a result with no position, then each reply to the board before it."""

    type: play_out[tuple_[empty_type, e, Board], goes_on, game[Seed, Level, third[_1]]]
