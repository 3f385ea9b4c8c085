"""What lies behind a move or a win, for people to read. The levels need none of it."""

from typelist import Template, Where, _1, bool_, contains, transform, tuple_

from ...rules.variables import Board, Cell, Hand, Squares, State
from .board import shared_traits, state_of, won_lines
from .lines import blocks
from .moves import free_cells, safe_gifts, wins_at
from .sets import members


class safe_gifts_after(Template[Cell, Squares, Board, Hand]):
    """The pieces that cannot win at once, after the hand goes to this cell."""

    type: members[safe_gifts[state_of[Squares, Board, Hand], Cell]]


class prospects(Template[Squares, Board, Hand], Where[State]):
    """For each empty cell: the cell, whether the piece in hand wins there, and the safe gifts after it."""

    type: transform[free_cells[State], tuple_[_1, bool_[wins_at[State, _1]], members[safe_gifts[State, _1]]]]
    State: state_of[Squares, Board, Hand]


class wins(Template[Squares, Board, Hand]):
    """For each line that has won: its cells, whether they are a 2 x 2 block, and their shared traits."""

    type: transform[
        won_lines[Squares, Board], tuple_[members[_1], contains[_1, blocks], shared_traits[_1, Board]]
    ]
