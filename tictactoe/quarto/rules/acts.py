"""Quarto under the names that every game defines. A turn is a cell for the piece in hand, then a gift."""

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, _1, chunks, erase_if, false_, if_, in_unit, length, list_of, repeat, set_at,
    to_str, transform, type_at,
)  # fmt: skip

from ...rules.turns import opponent
from ...rules.variables import Act, Board, Cell, Hand, Level, Placed, Reply, Seed, Squares
from .board import empty_cells, last_to_place, outcome, stash, won_lines
from .pieces import is_none, none
from .sets import members, numbers
from .turn import game, reply


class table(Data[Squares, Board, Hand, Placed]):
    """A position. Between placing and giving, `Hand` is `none`, and `Placed` is the cell just filled."""


class first_table(Template[Squares]):
    type: table[Squares, repeat[length[numbers], none], none, none]


start: TypeAlias = first_table[false_]


class turn_start(Template[table[Squares, Board, Hand, Placed]]):
    """The table as this turn began."""

    type: if_[
        is_none[Placed],
        table[Squares, Board, Hand, none],
        table[Squares, set_at[Placed, none, Board], type_at[Placed, Board], none],
    ]


class gifts(Template[table[_, Board, Hand, _]]):
    """The pieces that are left to give."""

    type: members[stash[Board, Hand]]


class to_move(Template[table[_, Board, Hand, _]]):
    """Whoever has placed gives, and the opponent places that piece."""

    type: if_[is_none[Hand], last_to_place[Board], opponent[last_to_place[Board]]]


class acts(Template[table[_, Board, Hand, _]]):
    type: members[if_[is_none[Hand], stash[Board, Hand], empty_cells[Board]]]


class after(Template[table[Squares, Board, Hand, _], Act]):
    type: if_[
        is_none[Hand], table[Squares, Board, Act, none], table[Squares, set_at[Act, Hand, Board], none, Act]
    ]


class verdict(Template[table[Squares, Board, _, _]]):
    type: outcome[Squares, Board]


class cells(Template[table[_, Board, _, _]]):
    """A piece is shown as its number."""

    type: chunks[Literal[4], transform[Board, if_[is_none[_1], Literal[""], to_str[_1]]]]


class winning_lines(Template[table[Squares, Board, _, _]]):
    type: transform[won_lines[Squares, Board], members[_1]]


class reply_at(Template[Seed, Level, table[Squares, Board, Hand, _]]):
    """A whole turn. `in_unit` frees the search's results, which would pile up during a match."""

    type: in_unit[game[Seed, Level, Squares, Board, Hand]]


class acts_in(Template[table[_, _, _, Placed], Reply], Where[Cell]):
    type: erase_if[list_of[Cell, reply.gift[Reply]], is_none[_1]]
    Cell: if_[is_none[Placed], reply.cell[Reply], none]
