"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Template,
    TypeVar,
    and_,
    case_,
    count,
    empty_type,
    greater,
    if_,
    length,
    less,
    minus,
    not_,
    not_equal_to,
    or_,
    plus,
    same_type,
    static_assert,
    switch_,
)

from .board import e, o, winners, x

Board = TypeVar("Board")
Lead = TypeVar("Lead")
XLines = TypeVar("XLines")
OLines = TypeVar("OLines")


class fault_in_counts(Template[Lead, XLines, OLines]):
    """`Lead` is how many more cells X holds than O; the others count their complete lines."""

    type: switch_[
        case_[less[Lead, Literal[0]], Literal["O has more cells than X, but X moves first"]],
        case_[greater[Lead, Literal[1]], Literal["X is more than one move ahead of O"]],
        case_[and_[XLines, OLines], Literal["X and O both have three in a row"]],
        case_[and_[XLines, not_[Lead]], Literal["O moved after X had won"]],
        case_[and_[OLines, Lead], Literal["X moved after O had won"]],
    ]


class fault(Template[Board]):
    """Why legal play cannot reach the board, or `empty_type` if it can."""

    type: if_[
        or_[
            not_equal_to[length[Board], Literal[9]],
            not_equal_to[plus[count[e, Board], plus[count[x, Board], count[o, Board]]], Literal[9]],
        ],
        Literal["a board is nine cells, each e, x or o"],
        fault_in_counts[
            minus[count[x, Board], count[o, Board]], count[x, winners[Board]], count[o, winners[Board]]
        ],
    ]


class legal(Template[Board]):
    """The board itself, or an error that gives its fault."""

    type: static_assert[same_type[fault[Board], empty_type], fault[Board], Board]
