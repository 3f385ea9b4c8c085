"""One turn: choose a move, and make it."""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _1,
    empty_list,
    first,
    head,
    length,
    list_of,
    pair,
    second,
    select,
    set_at,
    tuple_,
)

from . import perfect
from .board import mover
from .legality import legal
from .moves import blocking_moves, draw_list, free_moves, nowhere, winner_list, winning_moves

Board = TypeVar("Board")
Level = TypeVar("Level")
Move = TypeVar("Move")
Pos = TypeVar("Pos")
Seed = TypeVar("Seed")


class options(Template[Seed, Level, Board]):
    """`pair[name of a rule, its candidate moves]` for each rule, the most urgent first."""

    type: list_of[
        pair[Literal["game over"], winner_list[Board]],
        pair[Literal["win"], winning_moves[Board]],
        pair[Literal["block"], blocking_moves[Board]],
        pair[Literal["draw"], draw_list[Board]],
        pair[Literal["free cell"], free_moves[Seed, Level, Board]],
    ]


class decision(Template[Seed, Level, Board]):
    """The option whose first candidate is played: the first that has one."""

    type: head[select[options[Seed, Level, Board], length[second[_1]]]]


class decision_at_level_3(Specialization[decision[Seed, Literal[3], Board]]):
    type: "perfect.perfect_decision[Seed, Board]"  # quoted, so that the other levels need not load it


class do_move(Template[Pos, Board]):
    """The board with the mover's figure at `Pos`."""

    type: set_at[Pos, mover[Board], Board]


class no_move(Specialization[do_move[nowhere, Board]]):
    type: empty_list


class result_of(Template[Move, Board]):
    """A candidate, with the board that it leads to."""

    type: tuple_[first[Move], second[Move], do_move[first[Move], Board]]


class game(Template[Seed, Level, Board]):
    """The compiler's reply: `tuple_[position, winner, new board]`.

    When the game is over already, the position is -1 and the board is `empty_list`.
    """

    type: result_of[head[second[decision[Seed, Level, legal[Board]]]], Board]
