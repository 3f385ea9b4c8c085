"""The five lists of candidate moves. A move is `pair[position, the winner after it]`."""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Template, Where, _, _1, case_, count, default_, empty_list, find_if, flat_map, if_,
    length, less, list_of, match_, pair, select, transform,
)  # fmt: skip

from ...rules.variables import Board, Fig, Level, Line, Mover, Moves, Options, Pos, Record, Rule, Seed
from .board import cell, e, is_free, line, lines_on, mover, opponent, winner, winner_by, wins
from .priorities import priority_positions

#: The position of a "move" in a game that is over.
nowhere: TypeAlias = Literal[-1]


class gap(Template[Fig, Line], Where[Pos]):
    """The position that would complete this line for `Fig`, in a list of one; or no position."""

    type: match_[
        Line,
        case_[line[cell[Pos, e], cell[_, Fig], cell[_, Fig]], list_of[Pos]],
        case_[line[cell[_, Fig], cell[Pos, e], cell[_, Fig]], list_of[Pos]],
        case_[line[cell[_, Fig], cell[_, Fig], cell[Pos, e]], list_of[Pos]],
        default_[empty_list],
    ]


class gaps(Template[Fig, Board]):
    """Every position where `Fig` would complete a line."""

    type: flat_map[lines_on[Board], gap[Fig, _1]]


class winner_list(Template[Board]):
    """A line is complete already: the game is over, and there is no move."""

    type: transform[wins[Board], pair[nowhere, winner[Board]]]


class winning_moves(Template[Board], Where[Mover]):
    """Complete a line."""

    type: transform[gaps[Mover, Board], pair[_1, winner_by[Mover]]]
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


class proposal(Data[Rule, Moves]):
    """The name of a rule, and the moves that it proposes."""

    class rule(Accessor[Record]): ...

    class moves(Accessor[Record]): ...


class option(Template[Rule, Moves]):
    """Makes a `proposal`. `explain` shows each call, and gives the docstring of its list as the reason."""

    type: proposal[Rule, Moves]


class first_with_moves(Template[Options]):
    """The first of the options that proposes a move, or `empty_type`."""

    type: find_if[Options, length[proposal.moves[_1]]]
