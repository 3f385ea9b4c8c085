"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Template, Where, and_, case_, contains, count, default_, empty_type, greater, length, less, match_, minus,
    not_, pair, plus, same_type, static_assert, switch_, transform,
)  # fmt: skip

from ...rules.variables import Board, Fault, Fig, Figures, Holders, Lead, Winner
from .board import e, mover, o, opponent, win, winner, wins, x


class is_board(Template[Board], Where[Figures]):
    """Whether a list is nine figures and nothing else."""

    type: same_type[length[Board], Figures, Literal[9]]
    Figures: plus[count[e, Board], plus[count[x, Board], count[o, Board]]]


class moved_too_late(Template[Fig, Winner]):
    type: match_[
        pair[Fig, Winner],
        case_[pair[x, o], Literal["X moved after O had won"]],
        case_[pair[o, x], Literal["O moved after X had won"]],
        default_[Literal["play went on after the game was won"]],  # as can happen in misère
    ]


class fault(Template[Board], Where[Lead, Holders]):
    """Why legal play cannot reach the board, or `empty_type` if it can."""

    type: switch_[
        case_[not_[is_board[Board]], Literal["a board is nine cells, each e, x or o"]],
        case_[less[Lead, Literal[0]], Literal["O has more cells than X, but X moves first"]],
        case_[greater[Lead, Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[and_[contains[x, Holders], contains[o, Holders]], Literal["X and O both have three in a row"]],
        case_[contains[mover[Board], Holders], moved_too_late[opponent[mover[Board]], winner[Board]]],
    ]
    Lead: minus[count[x, Board], count[o, Board]]
    Holders: transform[wins[Board], win.fig]


class legal(Template[Board], Where[Fault]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[Fault, empty_type], Fault, Board]
    Fault: fault[Board]
