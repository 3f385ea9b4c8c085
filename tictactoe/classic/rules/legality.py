"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Template, Where, and_, case_, contains, count, empty_type, greater, length, less, minus, not_, plus,
    same_type, static_assert, switch_,
)  # fmt: skip

from .board import e, o, winners, x
from .variables import Board, Fault, Figures, Lead, OHasWon, Winners, XHasWon


class is_board(Template[Board], Where[Figures]):
    """Whether a list is nine figures and nothing else."""

    type: same_type[length[Board], Figures, Literal[9]]
    Figures: plus[count[e, Board], plus[count[x, Board], count[o, Board]]]


class fault(Template[Board], Where[Lead, XHasWon, OHasWon, Winners]):
    """Why legal play cannot reach the board, or `empty_type` if it can."""

    type: switch_[
        case_[not_[is_board[Board]], Literal["a board is nine cells, each e, x or o"]],
        case_[less[Lead, Literal[0]], Literal["O has more cells than X, but X moves first"]],
        case_[greater[Lead, Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[and_[XHasWon, OHasWon], Literal["X and O both have three in a row"]],
        case_[and_[XHasWon, not_[Lead]], Literal["O moved after X had won"]],
        case_[and_[OHasWon, Lead], Literal["X moved after O had won"]],
    ]
    Lead: minus[count[x, Board], count[o, Board]]
    XHasWon: contains[x, Winners]
    OHasWon: contains[o, Winners]
    Winners: winners[Board]


class legal(Template[Board], Where[Fault]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[Fault, empty_type], Fault, Board]
    Fault: fault[Board]
