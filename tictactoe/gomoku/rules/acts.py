"""Taking turns in five in a row. The table is the `board`, and an act is a cell, counted row by row."""

from typing import Literal

from typelist import (
    Specialization, Template, Where, _, _1, bit_and, bit_count, bit_or, case_, divides, if_, iota, list_of,
    modulus, not_, plus, same_type, select, switch_, times, transform,
)  # fmt: skip

from ...rules import turns
from ...rules.turns import drawn, first_player, opponent, second_player
from .boards import board, figure_to_move, is_exact, outcome, size_of
from .cells import cell_at, each_cell, index_of_cell, no_cells, square, steps, stride
from .patterns import row_along
from .turn import game, reply
from .variables import Act, Board, Cell, Grid, Index, Level, Other, Outcome, Own, Rows, Seed, Size


class start(Template[Grid]):
    """The empty board."""

    type: board[Grid, no_cells, no_cells]


class cell_of(Template[Grid, Act], Where[Size]):
    type: cell_at[plus[times[divides[Act, Size], stride], modulus[Act, Size]]]
    Size: size_of[Grid]


class act_of(Template[Grid, Cell], Where[Index]):
    type: plus[times[divides[Index, stride], size_of[Grid]], modulus[Index, stride]]
    Index: index_of_cell[Cell]


class next_colour(Specialization[turns.next_player[board[Grid, Own, Other]]]):
    type: if_[same_type[figure_to_move[board[Grid, Own, Other]], Literal["X"]], first_player, second_player]


class every_cell(Specialization[turns.all_acts[board[Grid, _, _]]]):
    type: iota[bit_count[square[size_of[Grid]]]]


class free_cell(Specialization[turns.is_available[board[Grid, Own, Other], Act]]):
    type: not_[bit_and[cell_of[Grid, Act], bit_or[Own, Other]]]


class after_moving(Specialization[turns.after[board[Grid, Own, Other], Act]]):
    type: board[Grid, Other, bit_or[Own, cell_of[Grid, Act]]]


class five_in_a_row_wins(Specialization[turns.verdict[board[Grid, Own, Other]]], Where[Outcome, Board]):
    # `outcome` is for the player to move, who cannot be the one who has just made five.
    type: switch_[
        case_[same_type[Outcome, Literal["loss"]], opponent[turns.next_player[Board]]],
        case_[same_type[Outcome, Literal["draw"]], drawn],
    ]
    Outcome: outcome[Board]
    Board: board[Grid, Own, Other]


class rows_of_five(Specialization[turns.winning_lines[board[Grid, _, Other]]], Where[Rows]):
    type: transform[Rows, transform[each_cell[_1], act_of[Grid, _1]]]
    Rows: select[transform[steps, row_along[_1, Other, is_exact[Grid]]], _1]


class reply_to_board(Specialization[turns.reply_at[Seed, Level, board[Grid, Own, Other]]]):
    type: game[Seed, Level, board[Grid, Own, Other]]


class cell_of_reply(Specialization[turns.acts_in[board[Grid, _, _], reply[Cell, _, _, _, _, _]]]):
    type: list_of[act_of[Grid, Cell]]
