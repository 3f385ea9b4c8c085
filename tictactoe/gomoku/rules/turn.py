"""One turn, which is to choose a move and make it; and a whole game of them."""

from typing import Literal

from typelist import (
    Data, Template, Where, _, _1, case_, contains, default_, empty_type, if_, in_unit, match_, not_,
    static_assert,
)  # fmt: skip

from ...rules.turns import play_out
from ...rules.variables import Board, Cell, Depth, Fig, Grid, Level, Line, Next, Outcome, Rule, Seed
from .boards import (
    board, figure_to_move, is_over, outcome, position_on, size_of, turned, winning_line, with_stone,
)  # fmt: skip
from .cells import centre, no_cells
from .legality import legal
from .strategy import rule_names
from .strategy.levels import decided, decision, levels, standard_depth


class reply(Data[Cell, Fig, Rule, Board, Outcome, Line]):
    """A turn of the player who has `Fig`, and whose stones are `Own` on the `Board` that it leaves.

    `Cell` is the move and `Rule` what chose it; with no move they are `no_cells` and `empty_type`.
    `Outcome` and `Line` are that board's `outcome` and `winning_line`.
    """


class carried_out(Template[decision[Cell, Rule], Board], Where[Next]):
    type: reply[Cell, figure_to_move[Board], Rule, Next, outcome[Next], winning_line[Next]]
    Next: with_stone[Board, Cell]


class standing(Template[Board]):
    """A board as it is, as a reply with no move."""

    type: carried_out[decision[no_cells, empty_type], legal[Board]]


class decided_on(Template[Seed, Level, Board, Depth], Where[Grid]):
    type: match_[
        Board,
        case_[board[Grid, no_cells, no_cells], decision[centre[size_of[Grid]], rule_names.centre]],
        default_[decided[Seed, Level, position_on[Board], Depth]],
    ]


class game_to_depth(Template[Seed, Level, Board, Depth]):
    """`game`, with the search of level 2 or 3 going no further than `Depth`."""

    type: if_[
        is_over[legal[Board]], standing[Board], carried_out[decided_on[Seed, Level, Board, Depth], Board]
    ]


class game(Template[Seed, Level, Board]):
    """The compiler's `reply` to a `board`. It makes no move if the game is over."""

    type: static_assert[
        contains[Level, levels],
        Literal["the level is not 0 to 3"],
        game_to_depth[Seed, Level, Board, standard_depth[Level]],
    ]


class next_board(Template[reply[Cell, _, _, Board, _, _]]):
    """The board for the player who is to move after a reply."""

    type: if_[Cell, turned[Board], Board]


class whole_game(Template[Seed, Level, Board]):
    """The board as it stands, then each reply. `in_unit` frees the results of each search."""

    type: play_out[standing[Board], not_[is_over[next_board[_1]]], in_unit[game[Seed, Level, next_board[_1]]]]
