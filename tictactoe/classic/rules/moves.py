"""The five lists of candidate moves. A move is `pair[position, the winner after it]`."""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Specialization, Template, Where, _, _1, count, empty_list, find_if, flat_map, if_, length,
    less, list_of, pair, select, transform,
)  # fmt: skip

from .board import cell, e, is_free, line, lines_on, mover, opponent, winners
from .priorities import priority_positions
from .variables import Board, Fig, Level, Line, Mover, Moves, Option, Options, Pos, Rule, Seed

#: The position of a "move" in a game that is over.
nowhere: TypeAlias = Literal[-1]


class gap(Template[Fig, Line]):
    """The position that would complete this line for `Fig`, in a list of one; or no position."""

    type: empty_list


class gap_at_start(Specialization[gap[Fig, line[cell[Pos, e], cell[_, Fig], cell[_, Fig]]]]):
    type: list_of[Pos]


class gap_in_middle(Specialization[gap[Fig, line[cell[_, Fig], cell[Pos, e], cell[_, Fig]]]]):
    type: list_of[Pos]


class gap_at_end(Specialization[gap[Fig, line[cell[_, Fig], cell[_, Fig], cell[Pos, e]]]]):
    type: list_of[Pos]


class gaps(Template[Fig, Board]):
    """Every position where `Fig` would complete a line."""

    type: flat_map[lines_on[Board], gap[Fig, _1]]


class winner_list(Template[Board]):
    """A line is complete already: there is no move, and its figure has won."""

    type: transform[winners[Board], pair[nowhere, _1]]


class winning_moves(Template[Board], Where[Mover]):
    """Complete a line."""

    type: transform[gaps[Mover, Board], pair[_1, Mover]]
    Mover: mover[Board]


class blocking_moves(Template[Board]):
    """Take the cell that would complete the opponent's line."""

    type: transform[gaps[opponent[mover[Board]], Board], pair[_1, e]]


class draw_list(Template[Board]):
    """With fewer than three empty cells, and nothing to win or to block, the game is drawn."""

    type: if_[less[count[e, Board], Literal[3]], list_of[pair[nowhere, e]], empty_list]


class free_moves(Template[Seed, Level, Board]):
    """Any empty cell, in the order that the level prefers."""

    type: transform[select[priority_positions[Seed, Level], is_free[_1, Board]], pair[_1, e]]


class option(Data[Rule, Moves]):
    """The name of a rule, and the moves that it proposes."""

    class rule(Accessor[Option]): ...

    class moves(Accessor[Option]): ...


class first_with_moves(Template[Options]):
    """The first of the options that proposes a move, or `empty_type`."""

    type: find_if[Options, length[option.moves[_1]]]
