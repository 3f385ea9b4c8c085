"""What lies behind a move or a win, for people to read. The levels need none of it."""

from typelist import Template, TypeVar, _1, bool_, contains, transform, tuple_

from .board import empty_cells, shared_traits, state_of, won_lines
from .lines import blocks, lines
from .moves import safe_gifts, wins_at
from .sets import members

Board = TypeVar("Board")
Cell = TypeVar("Cell")
Hand = TypeVar("Hand")
Line = TypeVar("Line")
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


class safe_gifts_after(Template[Cell, Squares, Board, Hand]):
    """The pieces that cannot win at once, after the hand goes to this cell."""

    type: members[safe_gifts[lines[Squares], Cell, state_of[lines[Squares], Board, Hand]]]


class win_on(Template[Line, Board]):
    """`tuple_[the cells of a line, whether they are a 2 x 2 block, the traits that its pieces share]`."""

    type: tuple_[members[Line], contains[Line, blocks], shared_traits[Line, Board]]


class wins(Template[Squares, Board, Hand]):
    """`win_on` for every line that has won."""

    type: transform[won_lines[lines[Squares], Board], win_on[_1, Board]]
