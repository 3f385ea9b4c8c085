"""The five lists of candidate moves. An entry is `pair[position, the winner after it]`."""

from typing import Literal, TypeAlias

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    count,
    empty_list,
    if_,
    less,
    list_of,
    normalize,
    pair,
    select,
    transform,
)

from .board import e, is_free, line, lines_on, mover, opponent, winners
from .priorities import priority_positions

Board = TypeVar("Board")
Fig = TypeVar("Fig")
Level = TypeVar("Level")
Line = TypeVar("Line")
Pos = TypeVar("Pos")
Seed = TypeVar("Seed")

nowhere: TypeAlias = Literal[-1]


class gap(Template[Fig, Line]):
    """The position that would complete this line for `Fig`, in a list of one; or no position."""

    type: empty_list


class gap_at_start(Specialization[gap[Fig, line[pair[Pos, e], pair[_, Fig], pair[_, Fig]]]]):
    type: list_of[Pos]


class gap_in_middle(Specialization[gap[Fig, line[pair[_, Fig], pair[Pos, e], pair[_, Fig]]]]):
    type: list_of[Pos]


class gap_at_end(Specialization[gap[Fig, line[pair[_, Fig], pair[_, Fig], pair[Pos, e]]]]):
    type: list_of[Pos]


class gaps(Template[Fig, Board]):
    """Every position where `Fig` would complete a line."""

    type: normalize[transform[lines_on[Board], gap[Fig, _1]]]


class winner_list(Template[Board]):
    """A line is complete already: there is no move, and its figure has won."""

    type: transform[winners[Board], pair[nowhere, _1]]


class winning_moves(Template[Board]):
    """Complete a line."""

    type: transform[gaps[mover[Board], Board], pair[_1, mover[Board]]]


class blocking_moves(Template[Board]):
    """Take the cell that would complete the opponent's line."""

    type: transform[gaps[opponent[mover[Board]], Board], pair[_1, e]]


class draw_list(Template[Board]):
    """With fewer than three empty cells, and nothing to win or to block, the game is drawn."""

    type: if_[less[count[e, Board], Literal[3]], list_of[pair[nowhere, e]], empty_list]


class free_moves(Template[Seed, Level, Board]):
    """Any empty cell, in the order that the level prefers."""

    type: transform[select[priority_positions[Seed, Level], is_free[_1, Board]], pair[_1, e]]
