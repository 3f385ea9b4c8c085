"""One turn: choose a move, and make it."""

from typing import Literal

from typelist import Data, Specialization, Template, _, empty_type, if_, pair

from .boards import board, figure_to_move, is_over, outcome, position_on, winning_line, with_stone
from .cells import centre, no_cells
from .legality import legal
from .levels import decision, standard_depth
from .variables import Board, Cell, Decision, Depth, Figure, Level, Line, Outcome, Rule, Seed, Size


class reply(Data[Cell, Figure, Rule, Board, Outcome, Line]):
    """A turn of the player who has `Figure`, and whose stones are `Own` on the `Board` that it leaves.

    `Cell` is the move and `Rule` what chose it; with no move they are `no_cells` and `empty_type`.
    `Outcome` and `Line` are that board's `outcome` and `winning_line`.
    """


class replied(Template[Cell, Figure, Rule, Board], memoised=False):
    """A reply, with its outcome filled in."""

    type: reply[Cell, Figure, Rule, Board, outcome[Board], winning_line[Board]]


class standing(Template[Board]):
    """A board as it is, as a reply with no move."""

    type: replied[no_cells, figure_to_move[Board], empty_type, legal[Board]]


class do_move(Template[Decision, Board]):
    """The reply that carries out a decision."""


class place_stone(Specialization[do_move[pair[Cell, Rule], Board]]):
    type: replied[Cell, figure_to_move[Board], Rule, with_stone[Board, Cell]]


class decided(Template[Seed, Level, Board, Depth]):
    type: decision[Seed, Level, position_on[Board], Depth]


class opening(Specialization[decided[_, _, board[Size, no_cells, no_cells], _]]):
    type: pair[centre[Size], Literal["centre"]]


class game_to_depth(Template[Seed, Level, Board, Depth]):
    """`game`, with level 2 looking `Depth` moves ahead."""

    type: if_[is_over[legal[Board]], standing[Board], do_move[decided[Seed, Level, Board, Depth], Board]]


class game(Template[Seed, Level, Board]):
    """The compiler's `reply` to a `board`. It makes no move if the game is over."""

    type: game_to_depth[Seed, Level, Board, standard_depth]
