"""Five in a row, act by act. The table is the board as the mover sees it; acts number it row by row."""

from typing import Literal, TypeAlias

from typelist import (
    Template,
    TypeVar,
    and_,
    case_,
    default_,
    divides,
    empty_type,
    if_,
    modulus,
    not_,
    plus,
    same_type,
    switch_,
    times,
)

from ...gomoku.rules.boards import board, figure_to_move, is_free, is_over, outcome, turned, with_stone
from ...gomoku.rules.cells import cell_at, no_cells, stride

Act = TypeVar("Act")
Board = TypeVar("Board")

side: TypeAlias = Literal[20]
act_count: TypeAlias = times[side, side]
empty_board: TypeAlias = board[side, no_cells, no_cells]


class cell_of(Template[Act], memoised=False):
    type: cell_at[plus[times[divides[Act, side], stride], modulus[Act, side]]]


class to_act(Template[Board]):
    """The player whose turn it is, while the game goes on."""

    type: if_[same_type[figure_to_move[Board], Literal["X"]], Literal["first"], Literal["second"]]


class allows(Template[Board, Act]):
    """Whether the cell may be played."""

    type: and_[not_[is_over[Board]], is_free[Board, cell_of[Act]]]


class after(Template[Board, Act]):
    """The board that an act leaves, as the next player sees it."""

    type: turned[with_stone[Board, cell_of[Act]]]


class result(Template[Board]):
    """The winner, or "draw"; `empty_type` while the game goes on. Only the last to move can have won."""

    type: switch_[
        case_[not_[is_over[Board]], empty_type],
        case_[same_type[outcome[Board], Literal["draw"]], Literal["draw"]],
        case_[same_type[to_act[Board], Literal["first"]], Literal["second"]],
        default_[Literal["first"]],
    ]
