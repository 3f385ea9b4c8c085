"""Taking turns in Quarto. A turn is two acts: a cell for the piece in hand, then a piece to give."""

from typelist import (
    Data, Specialization, Template, Where, _, _1, erase_if, if_, length, list_of, repeat, set_at, transform,
)  # fmt: skip

from ...rules import turns
from ...rules.turns import first_player, opponent
from .board import empty_cells, last_to_place, outcome, stash, won_lines
from .pieces import is_none, none
from .sets import has, members, numbers
from .turn import game, game_from_cell, reply
from .variables import Act, Board, Cell, Hand, Level, Placed, Reply, Seed, Squares, Table


class table(Data[Squares, Board, Hand, Placed]):
    """The position at the start of this turn, and the cell that the hand has gone to since, or `none`."""


class start(Template[Squares]):
    """The table before the first gift."""

    type: table[Squares, repeat[length[numbers], none], none, none]


class board_now(Template[table[_, Board, Hand, Placed]]):
    """The board as it is now, perhaps in the middle of a turn."""

    type: if_[is_none[Placed], Board, set_at[Placed, Hand, Board]]


class hand_now(Template[table[_, _, Hand, Placed]]):
    """The piece that waits to be placed; `none` when one is to be given."""

    type: if_[is_none[Placed], Hand, none]


class stash_now(Template[table[_, Board, Hand, _]]):
    """The pieces that are left to give."""

    type: members[stash[Board, Hand]]


class holder_of_the_hand(Specialization[turns.next_player[table[_, Board, Hand, _]]]):
    # The first player opens with a gift. After that, a turn is for whoever did not place last.
    type: if_[is_none[Hand], first_player, opponent[last_to_place[Board]]]


class cells_or_pieces(Specialization[turns.all_acts[table[_, _, _, _]]]):
    type: numbers


class free_cell_or_piece(
    Specialization[turns.is_available[table[Squares, Board, Hand, Placed], Act]], Where[Table]
):
    type: has[if_[is_none[hand_now[Table]], stash[Board, Hand], empty_cells[Board]], Act]
    Table: table[Squares, Board, Hand, Placed]


class after_giving_or_placing(
    Specialization[turns.after[table[Squares, Board, Hand, Placed], Act]], Where[Table]
):
    type: if_[
        is_none[hand_now[Table]],
        table[Squares, board_now[Table], Act, none],
        table[Squares, Board, Hand, Act],
    ]
    Table: table[Squares, Board, Hand, Placed]


class four_alike_win(Specialization[turns.verdict[table[Squares, Board, Hand, Placed]]]):
    type: outcome[Squares, board_now[table[Squares, Board, Hand, Placed]]]


class lines_of_four_alike(Specialization[turns.winning_lines[table[Squares, Board, Hand, Placed]]]):
    type: transform[won_lines[Squares, board_now[table[Squares, Board, Hand, Placed]]], members[_1]]


class whole_turn(Specialization[turns.reply_at[Seed, Level, table[Squares, Board, Hand, none]]]):
    type: game[Seed, Level, Squares, Board, Hand]


class rest_of_turn(Specialization[turns.reply_at[Seed, Level, table[Squares, Board, Hand, Placed]]]):
    type: game_from_cell[Seed, Level, Placed, Squares, Board, Hand]


class acts_still_to_do(Specialization[turns.acts_in[table[_, _, _, Placed], Reply]], Where[Cell]):
    type: erase_if[list_of[Cell, reply.gift[Reply]], is_none[_1]]
    Cell: if_[is_none[Placed], reply.cell[Reply], none]
