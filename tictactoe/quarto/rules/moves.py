"""Moves: what one does to a state, and the lists of the winning, safe and legal ones.

`Cells` is a list of the cells that the piece in hand may go to. In a whole turn that is every empty cell.
"""

from __future__ import annotations

from typing import Literal

from typelist import (
    Data, Template, Where, _, _1, and_, bit_and, bit_not, empty_list, flat_map, if_, list_of, not_, select,
    transform, type_list,
)  # fmt: skip

from ...rules.bits import but_first
from ...rules.variables import Cell, Cells, Full, Gift, Gifts, Hand, Lines, Stash, State, Tally, Winners
from .board import state
from .lines import lines_lacking, tally_of_piece, winning_pieces
from .pieces import none
from .sets import first_member, members, without


class move(Data[Cell, Gift]):
    """The cell to place on, and the piece to give. Either is `none` in a turn that has no such act."""


class placed(Template[state[Lines, _, _, Tally, Hand], Cell], memoised=False):
    """The tally, once the piece in hand is on this cell."""

    type: bit_and[Tally, tally_of_piece[Lines, Cell, Hand]]


class left_empty(Template[State, Cell]):
    """The set of the empty cells, once the piece in hand is on this one."""

    type: without[state.empty[State], Cell]


class after(Template[State, move[Cell, Gift]], Where[Stash], memoised=False):
    """The state that the opponent gets."""

    type: state[state.lines[State], left_empty[State, Cell], Stash, placed[State, Cell], Gift]
    Stash: without[state.stash[State], Gift]


class wins_at(Template[State, Cell], Where[Full]):
    """Whether the piece in hand would complete a line here."""

    type: bit_and[placed[State, Cell], Full]
    Full: lines_lacking[Literal[0], state.lines[State], left_empty[State, Cell]]


class safe_gifts(Template[State, Cell], Where[Winners], memoised=False):
    """The set of the pieces that cannot win at once, after the one in hand goes here."""

    type: bit_and[state.stash[State], bit_not[Winners]]
    Winners: winning_pieces[state.lines[State], left_empty[State, Cell], placed[State, Cell]]


class free_cells(Template[State], memoised=False):
    """The empty cells, as a list."""

    type: members[state.empty[State]]


class moves_giving(Template[Cell, Gifts]):
    """A move on this cell for each of a set of gifts."""

    type: if_[
        Gifts, type_list[move[Cell, first_member[Gifts]], moves_giving[Cell, but_first[Gifts]]], empty_list
    ]


class winning_moves(Template[State, Cells]):
    """Complete a line. That ends the game, so there is no gift."""

    type: transform[select[Cells, wins_at[State, _1]], move[_1, none]]


class safe_moves(Template[State, Cells]):
    """Place the piece, and give one that cannot win at once."""

    type: flat_map[Cells, moves_giving[_1, safe_gifts[State, _1]]]


class legal_moves(Template[State, Cells], Where[Stash]):
    """Every move that places the piece in hand. A win and the last piece have no gift."""

    type: flat_map[
        Cells, if_[and_[Stash, not_[wins_at[State, _1]]], moves_giving[_1, Stash], list_of[move[_1, none]]]
    ]
    Stash: state.stash[State]
