"""Which positions legal play can reach."""

from typing import Literal

from typelist import (
    Template,
    TypeVar,
    _1,
    accumulate,
    and_,
    bit_and,
    case_,
    count,
    count_if,
    default_,
    fail,
    find_if,
    first,
    greater,
    length,
    not_,
    not_equal_to,
    or_,
    pair,
    second,
    switch_,
    type_list,
)

from .board import empty_cells, outcome, won_lines
from .lines import lines
from .pieces import is_none, none
from .sets import everything, numbers

Board = TypeVar("Board")
Fault = TypeVar("Fault")
Hand = TypeVar("Hand")
Lines = TypeVar("Lines")
Piece = TypeVar("Piece")
Squares = TypeVar("Squares")


class is_piece_or_none(Template[Piece]):
    """Whether this can be in a cell, or in the hand."""

    type: count[Piece, type_list[none, numbers]]


class is_malformed(Template[Board, Hand]):
    """Whether these are anything but sixteen cells and a hand."""

    type: or_[
        not_equal_to[length[Board], length[numbers]],
        count_if[type_list[Hand, Board], not_[is_piece_or_none[_1]]],
    ]


class repeated_piece(Template[Board]):
    """A piece that is on the board more than once, or `none`."""

    type: find_if[numbers, greater[count[_1, Board], Literal[1]]]


class is_under_way(Template[Lines, Board]):
    """Whether the first piece has been placed, and the game has not ended."""

    type: and_[not_equal_to[empty_cells[Board], everything], is_none[outcome[Lines, Board]]]


class fault(Template[Squares, Board, Hand]):
    """Why legal play cannot reach the position, as `pair[cause, the piece to blame]`; or `none`."""

    type: switch_[
        case_[
            is_malformed[Board, Hand],
            pair[Literal["a position is sixteen cells and a hand, each empty or a piece from 0 to 15"], none],
        ],
        case_[
            not_[is_none[repeated_piece[Board]]],
            pair[Literal["is on the board more than once"], repeated_piece[Board]],
        ],
        case_[
            and_[not_[is_none[Hand]], count[Hand, Board]],
            pair[Literal["is in hand, but is already on the board"], Hand],
        ],
        case_[
            not_[accumulate[won_lines[lines[Squares], Board], everything, bit_and]],
            pair[Literal["play went on after a win: no one cell is in all the winning lines"], none],
        ],
    ]


class fault_at_turn(Template[Squares, Board, Hand]):
    """As `fault`, for a player who is about to move, and so needs a piece to place."""

    type: switch_[
        case_[not_[is_none[fault[Squares, Board, Hand]]], fault[Squares, Board, Hand]],
        case_[
            and_[is_none[Hand], is_under_way[lines[Squares], Board]],
            pair[Literal["there is no piece in hand, but only the first turn has none to place"], none],
        ],
    ]


class unless(Template[Fault, Board]):
    """The board itself, unless there is a fault: that is an error."""

    type: switch_[
        case_[is_none[Fault], Board],
        case_[is_none[second[Fault]], fail[first[Fault]]],
        default_[fail[Literal["piece "], second[Fault], Literal[" "], first[Fault]]],
    ]
