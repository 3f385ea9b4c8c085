"""Quarto under the names that every game defines. A turn is a cell for the piece in hand, then a gift."""

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, _1, chunks, erase_if, false_, if_, in_unit, length, list_of, repeat, set_at,
    to_str, transform,
)  # fmt: skip

from ...rules.turns import first_player, opponent
from ...rules.variables import Act, Board, Cell, Hand, Level, Placed, Reply, Seed, Squares, Table
from .board import empty_cells, last_to_place, outcome, stash, won_lines
from .pieces import is_none, none
from .sets import members, numbers
from .turn import game, game_from_cell, reply


class table(Data[Squares, Board, Hand, Placed]):
    """The position at the start of this turn, and the cell that the hand has gone to since, or `none`."""


class first_table(Template[Squares]):
    type: table[Squares, repeat[length[numbers], none], none, none]


start: TypeAlias = first_table[false_]


class board_now(Template[table[_, Board, Hand, Placed]]):
    """The board as it is now, perhaps in the middle of a turn."""

    type: if_[is_none[Placed], Board, set_at[Placed, Hand, Board]]


class hand_now(Template[table[_, _, Hand, Placed]]):
    """The piece that waits to be placed; `none` when one is to be given."""

    type: if_[is_none[Placed], Hand, none]


class stash_now(Template[table[_, Board, Hand, _]]):
    """The pieces that are left to give."""

    type: members[stash[Board, Hand]]


class to_move(Template[table[_, Board, Hand, _]]):
    """The first player opens with a gift. After that, a turn is for whoever did not place last."""

    type: if_[is_none[Hand], first_player, opponent[last_to_place[Board]]]


class acts(Template[Table]):
    type: if_[is_none[hand_now[Table]], stash_now[Table], members[empty_cells[board_now[Table]]]]


class after(Template[table[Squares, Board, Hand, Placed], Act], Where[Table]):
    type: if_[
        is_none[hand_now[Table]],
        table[Squares, board_now[Table], Act, none],
        table[Squares, Board, Hand, Act],
    ]
    Table: table[Squares, Board, Hand, Placed]


class verdict(Template[table[Squares, Board, Hand, Placed]]):
    type: outcome[Squares, board_now[table[Squares, Board, Hand, Placed]]]


class cells(Template[Table]):
    """A piece is shown as its number."""

    type: chunks[Literal[4], transform[board_now[Table], if_[is_none[_1], Literal[""], to_str[_1]]]]


class winning_lines(Template[table[Squares, Board, Hand, Placed]]):
    type: transform[won_lines[Squares, board_now[table[Squares, Board, Hand, Placed]]], members[_1]]


class reply_at(Template[Seed, Level, table[Squares, Board, Hand, Placed]]):
    """The rest of the turn. `in_unit` frees the search's results, which would pile up during a match."""

    type: if_[
        is_none[Placed],
        in_unit[game[Seed, Level, Squares, Board, Hand]],
        in_unit[game_from_cell[Seed, Level, Placed, Squares, Board, Hand]],
    ]


class acts_in(Template[table[_, _, _, Placed], Reply], Where[Cell]):
    type: erase_if[list_of[Cell, reply.gift[Reply]], is_none[_1]]
    Cell: if_[is_none[Placed], reply.cell[Reply], none]
