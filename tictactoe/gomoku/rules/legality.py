"""Which boards make sense, and which of those legal play can reach."""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    _1,
    and_,
    bit_and,
    bit_or,
    bit_xor,
    case_,
    empty_type,
    greater,
    if_,
    less,
    minus,
    not_,
    or_,
    same_type,
    static_assert,
    switch_,
)

from ...rules.bits import how_many
from .boards import board, largest_size, smallest_size
from .cells import square, without
from .patterns import row_of_five
from .priorities import cells_where
from .variables import Board, Os, Other, Own, Size, Stones, Xs


class fault(Template[Board]):
    """Why the board cannot be played on or judged; or `empty_type`. A side may have any number of stones."""


class fault_of_board(Specialization[fault[board[Size, Own, Other]]]):
    type: switch_[
        case_[
            or_[less[Size, smallest_size], greater[Size, largest_size]], Literal["the size is not 5 to 26"]
        ],
        case_[without[bit_or[Own, Other], square[Size]], Literal["a stone is off the board"]],
        case_[bit_and[Own, Other], Literal["both players have a stone on one cell"]],
        case_[and_[row_of_five[Own], row_of_five[Other]], Literal["both players have five in a row"]],
    ]


class legal(Template[Board]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[fault[Board], empty_type], fault[Board], Board]


class lead_of(Template[Xs, Os], memoised=False):
    type: minus[how_many[Xs], how_many[Os]]


class board_of_figures(Template[Size, Xs, Os]):
    """The board as it is seen by the player whose turn it is."""

    type: if_[lead_of[Xs, Os], board[Size, Os, Xs], board[Size, Xs, Os]]


class played_on_after_five(Template[Stones], memoised=False):
    """Whether there is a five that was complete before the last stone, whichever that was."""

    type: and_[
        row_of_five[Stones], not_[cells_where[row_of_five[Stones], not_[row_of_five[bit_xor[Stones, _1]]]]]
    ]


class fault_in_play(Template[Size, Xs, Os]):
    """Why a game that X starts cannot reach these stones; `empty_type` if it can."""

    type: switch_[
        case_[less[lead_of[Xs, Os], Literal[0]], Literal["O has more stones than X, but X moves first"]],
        case_[greater[lead_of[Xs, Os], Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[not_[same_type[fault[board[Size, Xs, Os]], empty_type]], fault[board[Size, Xs, Os]]],
        case_[and_[row_of_five[Xs], not_[lead_of[Xs, Os]]], Literal["O moved after X had won"]],
        case_[and_[row_of_five[Os], lead_of[Xs, Os]], Literal["X moved after O had won"]],
        case_[or_[played_on_after_five[Xs], played_on_after_five[Os]], Literal["play went on after a five"]],
    ]
