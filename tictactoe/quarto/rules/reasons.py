"""What lies behind a move, for `explain`. The levels need none of it."""

from typelist import Template, TypeVar, _1, bool_, transform, tuple_

from .board import empty_cells, state_of
from .lines import lines
from .moves import safe_gifts, wins_at
from .sets import members

Board = TypeVar("Board")
Cell = TypeVar("Cell")
Hand = TypeVar("Hand")
Lines = TypeVar("Lines")
Squares = TypeVar("Squares")
State = TypeVar("State")


class prospect(Template[Lines, Cell, State]):
    """`tuple_[the cell, whether the piece in hand wins there, the gifts that are safe after it]`."""

    type: tuple_[Cell, bool_[wins_at[Lines, Cell, State]], members[safe_gifts[Lines, Cell, State]]]


class prospects(Template[Squares, Board, Hand]):
    """The prospect of each empty cell. There must be a piece in hand."""

    type: transform[
        members[empty_cells[Board]], prospect[lines[Squares], _1, state_of[lines[Squares], Board, Hand]]
    ]
