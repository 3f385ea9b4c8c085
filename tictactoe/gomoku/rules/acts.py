"""Taking turns in five in a row. The table is the `board`, and an act is a cell, counted row by row."""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    _,
    _1,
    bit_and,
    bit_or,
    case_,
    divides,
    if_,
    iota,
    length,
    list_of,
    modulus,
    not_,
    plus,
    same_type,
    select,
    switch_,
    times,
    transform,
)

from ...rules import turns
from ...rules.turns import drawn, first_player, opponent, second_player
from .boards import board, figure_to_move, outcome, turned, with_stone
from .cells import bit_of, cell_at, each_cell, no_cells, steps, stride
from .patterns import cells_of, windows_in
from .turn import game, reply
from .variables import Act, Board, Cell, Level, Other, Own, Seed, Size, Step, Stones


class start(Template[Size]):
    """The empty board."""

    type: board[Size, no_cells, no_cells]


class cell_of(Template[Size, Act]):
    """The cell that an act takes."""

    type: cell_at[plus[times[divides[Act, Size], stride], modulus[Act, Size]]]


class act_of(Template[Size, Cell]):
    """The act that takes a cell."""

    type: plus[times[divides[bit_of[Cell], stride], Size], modulus[bit_of[Cell], stride]]


class player_to_move(Template[Board]):
    """The player whose stones are `Own`."""

    type: if_[same_type[figure_to_move[Board], Literal["X"]], first_player, second_player]


class row_along(Template[Step, Size, Stones]):
    """The acts that took a row of five or more in one direction; no acts if there is none."""

    type: transform[each_cell[cells_of[windows_in[Stones, Step], Step]], act_of[Size, _1]]


class next_colour(Specialization[turns.next_player[board[Size, Own, Other]]]):
    type: player_to_move[board[Size, Own, Other]]


class every_cell(Specialization[turns.all_acts[board[Size, _, _]]]):
    type: iota[times[Size, Size]]


class free_cell(Specialization[turns.is_available[board[Size, Own, Other], Act]]):
    type: not_[bit_and[cell_of[Size, Act], bit_or[Own, Other]]]


class after_moving(Specialization[turns.after[board[Size, Own, Other], Act]]):
    type: turned[with_stone[board[Size, Own, Other], cell_of[Size, Act]]]


class five_in_a_row_wins(Specialization[turns.verdict[board[Size, Own, Other]]]):
    # `outcome` is for the player to move, who cannot be the one who has just made five.
    type: switch_[
        case_[
            same_type[outcome[board[Size, Own, Other]], Literal["loss"]],
            opponent[player_to_move[board[Size, Own, Other]]],
        ],
        case_[same_type[outcome[board[Size, Own, Other]], Literal["draw"]], drawn],
    ]


class rows_of_five(Specialization[turns.winning_lines[board[Size, _, Other]]]):
    type: select[transform[steps, row_along[_1, Size, Other]], length[_1]]


class reply_to_board(Specialization[turns.reply_at[Seed, Level, board[Size, Own, Other]]]):
    type: game[Seed, Level, board[Size, Own, Other]]


class cell_of_reply(Specialization[turns.acts_in[board[Size, _, _], reply[Cell, _, _, _, _, _]]]):
    type: list_of[act_of[Size, Cell]]
