"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Data, Template, Where, _1, accumulate, all_of, and_, bit_and, case_, contains, count, equal_to, fail,
    find_if, greater, if_, length, match_, not_, not_equal_to, switch_, type_list,
)  # fmt: skip

from ...rules.variables import Board, Cause, Fault, Hand, IsUnderWay, LastCells, Piece, Repeated, Squares
from .board import empty_cells, outcome, won_lines
from .pieces import is_none, none
from .sets import everything, numbers


class blame(Data[Cause, Piece]):
    """Why legal play cannot reach a position, and the piece at fault, or `none`."""


class is_well_formed(Template[Board, Hand]):
    """Whether these are sixteen cells and a hand, each with a piece or `none`."""

    type: and_[
        equal_to[length[Board], length[numbers]],
        all_of[type_list[Hand, Board], contains[_1, type_list[none, numbers]]],
    ]


class fault(Template[Squares, Board, Hand], Where[Repeated, LastCells]):
    """The `blame` for a position that legal play cannot reach; or `none`."""

    type: switch_[
        case_[
            not_[is_well_formed[Board, Hand]],
            blame[
                Literal["a position is sixteen cells and a hand, each empty or a piece from 0 to 15"], none
            ],
        ],
        case_[not_[is_none[Repeated]], blame[Literal["is on the board more than once"], Repeated]],
        case_[
            and_[not_[is_none[Hand]], contains[Hand, Board]],
            blame[Literal["is in hand, but is already on the board"], Hand],
        ],
        case_[
            not_[LastCells],
            blame[Literal["play went on after a win: no one cell is in all the winning lines"], none],
        ],
    ]
    Repeated: find_if[numbers, greater[count[_1, Board], Literal[1]]]
    LastCells: accumulate[won_lines[Squares, Board], everything, bit_and]


class fault_at_turn(Template[Squares, Board, Hand], Where[Fault, IsUnderWay]):
    """As `fault`, for a player who is about to move, and so needs a piece to place."""

    type: if_[
        and_[is_none[Fault], is_none[Hand], IsUnderWay],
        blame[Literal["there is no piece in hand, but only the first turn has none to place"], none],
        Fault,
    ]
    Fault: fault[Squares, Board, Hand]
    IsUnderWay: and_[not_equal_to[empty_cells[Board], everything], is_none[outcome[Squares, Board]]]


class unless(Template[Fault, Board], Where[Cause, Piece]):
    """The board itself, unless there is a fault: that is an error."""

    type: match_[
        Fault,
        case_[none, Board],
        case_[blame[Cause, none], fail[Cause]],
        case_[blame[Cause, Piece], fail[Literal["piece "], Piece, Literal[" "], Cause]],
    ]
