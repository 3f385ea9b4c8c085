"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Template, Where, and_, case_, contains, count, empty_type, greater, length, less, minus, not_, plus,
    same_type, static_assert, switch_, transform,
)  # fmt: skip

from ...rules.variables import Board, Count, Fault, Holders, Lead
from .board import e, o, win, wins, x


class is_board(Template[Board], Where[Count]):
    """Whether a list is nine figures and nothing else."""

    type: same_type[length[Board], Count, Literal[9]]
    Count: plus[count[e, Board], plus[count[x, Board], count[o, Board]]]


class fault(Template[Board], Where[Lead, Holders]):
    """Why legal play cannot reach the board, or `empty_type` if it can."""

    type: switch_[
        case_[not_[is_board[Board]], Literal["a board is nine cells, each e, x or o"]],
        case_[less[Lead, Literal[0]], Literal["O has more cells than X, but X moves first"]],
        case_[greater[Lead, Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[and_[contains[x, Holders], contains[o, Holders]], Literal["X and O both have three in a row"]],
        case_[and_[contains[x, Holders], not_[Lead]], Literal["O moved after X had three in a row"]],
        case_[and_[contains[o, Holders], Lead], Literal["X moved after O had three in a row"]],
    ]
    Lead: minus[count[x, Board], count[o, Board]]
    Holders: transform[wins[Board], win.fig]


class legal(Template[Board], Where[Fault]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[Fault, empty_type], Fault, Board]
    Fault: fault[Board]
