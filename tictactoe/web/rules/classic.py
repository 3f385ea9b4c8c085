"""Tic-tac-toe, act by act. The table is the board."""

from typing import Literal, TypeAlias

from typelist import Template, TypeVar, and_, empty_type, if_, same_type

from ...classic.rules.board import is_free, mover, x
from ...classic.rules.ending import outcome, standing
from ...classic.rules.turn import do_move

Board = TypeVar("Board")
Cell = TypeVar("Cell")

act_count: TypeAlias = Literal[9]


class to_act(Template[Board]):
    """The player whose turn it is, while the game goes on."""

    type: if_[same_type[mover[Board], x], Literal["first"], Literal["second"]]


class allows(Template[Board, Cell]):
    """Whether the cell may be played."""

    type: and_[same_type[outcome[standing[Board]], empty_type], is_free[Cell, Board]]


class after(Template[Board, Cell]):
    """The board that an act leaves."""

    type: do_move[Cell, Board]
