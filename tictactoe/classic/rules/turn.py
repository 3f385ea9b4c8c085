"""One turn: choose a move, and make it."""

from typelist import (
    Specialization,
    Template,
    TypeVar,
    empty_list,
    first,
    head,
    second,
    set_at,
    tuple_,
    type_list_n,
)

from .board import mover
from .legality import legal
from .moves import blocking_moves, draw_list, free_moves, nowhere, winner_list, winning_moves

Board = TypeVar("Board")
Level = TypeVar("Level")
Move = TypeVar("Move")
Pos = TypeVar("Pos")
Seed = TypeVar("Seed")


class candidates(Template[Seed, Level, Board]):
    """Every move worth making, the most urgent first."""

    type: type_list_n[
        winner_list[Board],
        winning_moves[Board],
        blocking_moves[Board],
        draw_list[Board],
        free_moves[Seed, Level, Board],
    ]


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

    type: result_of[head[candidates[Seed, Level, legal[Board]]], Board]
