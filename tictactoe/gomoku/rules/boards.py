"""A board as the players see it, and how a game ends."""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Specialization,
    Template,
    _,
    bit_or,
    case_,
    empty_type,
    equal_to,
    if_,
    less,
    not_,
    same_type,
    switch_,
)

from ...rules.bits import how_many
from .cells import square, without
from .patterns import row_of_five
from .positions import surveyed
from .variables import Board, Cell, Other, Own, Size

smallest_size: TypeAlias = Literal[5]
largest_size: TypeAlias = Literal[26]


class board(Data[Size, Own, Other]):
    """A square board, with one player's stones and the opponent's. Except in a reply, `Own` is to move."""


class position_on(Template[Board]):
    """The board, ready to be searched."""


class position_on_board(Specialization[position_on[board[Size, Own, Other]]]):
    type: surveyed[Own, Other, without[square[Size], bit_or[Own, Other]]]


class turned(Template[Board]):
    """The board as the opponent sees it."""


class turned_board(Specialization[turned[board[Size, Own, Other]]]):
    type: board[Size, Other, Own]


class with_stone(Template[Board, Cell]):
    """The board with one more stone for `Own`."""


class board_with_stone(Specialization[with_stone[board[Size, Own, Other], Cell]]):
    type: board[Size, bit_or[Own, Cell], Other]


class figure_to_move(Template[Board]):
    """X moves first, so O is to move when it has fewer stones."""


class figure_to_move_on_board(Specialization[figure_to_move[board[_, Own, Other]]]):
    type: if_[less[how_many[Own], how_many[Other]], Literal["O"], Literal["X"]]


class outcome(Template[Board]):
    """How the game has ended for `Own`: "win", "loss" or "draw"; `empty_type` while it goes on."""


class outcome_on_board(Specialization[outcome[board[Size, Own, Other]]]):
    type: switch_[
        case_[row_of_five[Own], Literal["win"]],
        case_[row_of_five[Other], Literal["loss"]],
        case_[equal_to[bit_or[Own, Other], square[Size]], Literal["draw"]],
    ]


class is_over(Template[Board]):
    type: not_[same_type[outcome[Board], empty_type]]


class winning_line(Template[Board]):
    """The cells of the winner's row, if there is one."""


class winning_line_on_board(Specialization[winning_line[board[_, Own, Other]]]):
    type: bit_or[row_of_five[Own], row_of_five[Other]]
