"""Which boards make sense, and which of those legal play can reach."""

from typing import Literal

from typelist import (
    Template, Where, _1, all_of, and_, bit_and, bit_count, bit_or, bit_xor, case_, empty_type, equal_to,
    greater, if_, less, minus, not_, or_, same_type, static_assert, switch_,
)  # fmt: skip

from ...rules.variables import Board, Exact, Fault, Grid, Lead, Line, Os, Other, Own, Size, Stones, Xs
from .boards import board, is_exact, largest_size, size_of, smallest_size
from .cells import each_cell, square, without
from .patterns import winning_row


class fault(Template[board[Grid, Own, Other]], Where[Size, Exact]):
    """Why the board cannot be played on or judged; or `empty_type`. A side may have any number of stones."""

    type: switch_[
        case_[
            or_[less[Size, smallest_size], greater[Size, largest_size]], Literal["the size is not 5 to 26"]
        ],
        case_[without[bit_or[Own, Other], square[Size]], Literal["a stone is off the board"]],
        case_[bit_and[Own, Other], Literal["both players have a stone on one cell"]],
        case_[
            and_[winning_row[Own, Exact], winning_row[Other, Exact]],
            Literal["both players have five in a row"],
        ],
    ]
    Size: size_of[Grid]
    Exact: is_exact[Grid]


class legal(Template[Board], Where[Fault]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[Fault, empty_type], Fault, Board]
    Fault: fault[Board]


class board_of_figures(Template[Grid, Xs, Os]):
    """The board as it is seen by the player whose turn it is."""

    type: if_[equal_to[bit_count[Xs], bit_count[Os]], board[Grid, Xs, Os], board[Grid, Os, Xs]]


class played_on_after_five(Template[Stones, Exact], Where[Line]):
    """Whether there is a five that was complete before the last stone, whichever that was."""

    type: and_[Line, all_of[each_cell[Line], winning_row[bit_xor[Stones, _1], Exact]]]
    Line: winning_row[Stones, Exact]


class fault_in_play(Template[Grid, Xs, Os], Where[Lead, Fault, Exact]):
    """Why a game that X starts cannot reach these stones; `empty_type` if it can."""

    type: switch_[
        case_[less[Lead, Literal[0]], Literal["O has more stones than X, but X moves first"]],
        case_[greater[Lead, Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[not_[same_type[Fault, empty_type]], Fault],
        case_[and_[winning_row[Xs, Exact], not_[Lead]], Literal["O moved after X had five in a row"]],
        case_[and_[winning_row[Os, Exact], Lead], Literal["X moved after O had five in a row"]],
        case_[played_on_after_five[if_[Lead, Xs, Os], Exact], Literal["play went on after a five"]],
    ]
    Lead: minus[bit_count[Xs], bit_count[Os]]
    Fault: fault[board[Grid, Xs, Os]]
    Exact: is_exact[Grid]
