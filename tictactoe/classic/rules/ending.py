"""How a game ends, and playing it until it does. A result is what `game` gives."""

from typing import Literal

from typelist import (
    Template, Where, _, _1, and_, case_, contains, empty_list, empty_type, head, if_, length, not_, same_type,
    switch_, tuple_,
)  # fmt: skip

from ...rules.loops import play_out
from .board import e, o, win, winners, wins, x
from .legality import legal
from .moves import nowhere
from .turn import game
from .variables import Board, Level, Pos, Seed, Winner, Winners, Wins


class outcome(Template[tuple_[_, Winner, Board]]):
    """Who has won after a result, or "draw"; `empty_type` while there is more to play."""

    type: switch_[
        case_[same_type[Winner, x], Literal["x"]],
        case_[same_type[Winner, o], Literal["o"]],
        case_[not_[contains[e, Board]], Literal["draw"]],  # a called draw leaves no board at all
    ]


class standing(Template[Board], Where[Winners]):
    """A board as a result with no position: nobody has just moved, but somebody may have won."""

    type: tuple_[empty_type, if_[length[Winners], head[Winners], e], Board]
    Winners: winners[legal[Board]]


class winning_line(Template[Board], Where[Wins]):
    """The positions of the first complete line, or no positions."""

    type: if_[length[Wins], win.positions[head[Wins]], empty_list]
    Wins: wins[Board]


class goes_on(Template[tuple_[Pos, Winner, _]]):
    """Whether a result was a move that did not win."""

    type: and_[same_type[Winner, e], not_[same_type[Pos, nowhere]]]


class board_after(Template[tuple_[_, _, Board]]):
    """The board of a result."""

    type: Board


class whole_game(Template[Seed, Level, Board]):
    """The starting board as a result with no position, then each reply to the board before it."""

    type: play_out[tuple_[empty_type, e, Board], goes_on, game[Seed, Level, board_after[_1]]]
