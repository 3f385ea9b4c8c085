"""One turn: choose a move, and make it."""

from typing import Literal

from typelist import Data, Specialization, Template, _, empty_type, if_, pair

from .boards import board, figure_to_move, is_over, outcome, position_on, winning_line, with_stone
from .cells import centre, no_cells
from .legality import legal
from .levels import decision, standard_depth
from .variables import Board, Cell, Decision, Depth, Figure, Level, Line, Outcome, Rule, Seed, Size


class report(Data[Board, Figure, Cell, Rule, Outcome, Line]):
    """A turn of the player who has `Figure`, and whose stones are `Own` on the `Board` that it leaves.

    `Cell` is the move and `Rule` what chose it; with no move they are `no_cells` and `empty_type`.
    `Outcome` and `Line` are that board's `outcome` and `winning_line`.
    """


class reported(Template[Board, Figure, Cell, Rule], memoised=False):
    type: report[Board, Figure, Cell, Rule, outcome[Board], winning_line[Board]]


class judged(Template[Board]):
    """The report of a board as it stands."""

    type: reported[legal[Board], figure_to_move[Board], no_cells, empty_type]


class moved(Template[Board, Decision]):
    """The report of a decision."""


class moved_as_decided(Specialization[moved[Board, pair[Cell, Rule]]]):
    type: reported[with_stone[Board, Cell], figure_to_move[Board], Cell, Rule]


class decided(Template[Seed, Level, Board, Depth]):
    type: decision[Seed, Level, position_on[Board], Depth]


class opening(Specialization[decided[_, _, board[Size, no_cells, no_cells], _]]):
    type: pair[centre[Size], Literal["centre"]]


class game_to_depth(Template[Seed, Level, Board, Depth]):
    """`game`, with level 2 looking `Depth` moves ahead."""

    type: if_[is_over[legal[Board]], judged[Board], moved[Board, decided[Seed, Level, Board, Depth]]]


class game(Template[Seed, Level, Board]):
    """The compiler's reply to a `board`, as a `report`. It makes no move if the game is over."""

    type: game_to_depth[Seed, Level, Board, standard_depth]
