"""The lists of candidate moves. A move is `pair[the cell to place on, the piece to give]`."""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    bit_and,
    bit_not,
    first,
    if_,
    not_,
    or_,
    organize,
    pair,
    same_type,
    select,
    transform,
)

from .board import state
from .lines import lines_lacking, tally_of_piece, winning_pieces
from .pieces import is_none, none
from .sets import members, without

Cell = TypeVar("Cell")
Empty = TypeVar("Empty")
Gifts = TypeVar("Gifts")
Hand = TypeVar("Hand")
Lines = TypeVar("Lines")
Stash = TypeVar("Stash")
State = TypeVar("State")
Tally = TypeVar("Tally")


class placed(Template[Lines, Cell, Hand, Tally], memoised=False):
    """The tally, once the piece in hand is on this cell."""

    type: bit_and[Tally, tally_of_piece[Lines, Cell, Hand]]


class wins_at(Template[Lines, Cell, State], memoised=False):
    """Whether the piece in hand would complete a line here."""


class wins_at_cell(Specialization[wins_at[Lines, Cell, state[Empty, _, Tally, Hand]]]):
    type: bit_and[placed[Lines, Cell, Hand, Tally], lines_lacking[Literal[0], Lines, without[Empty, Cell]]]


class safe_gifts(Template[Lines, Cell, State], memoised=False):
    """The set of the pieces that cannot win at once, after the one in hand goes here."""


class safe_gifts_at_cell(Specialization[safe_gifts[Lines, Cell, state[Empty, Stash, Tally, Hand]]]):
    type: bit_and[
        Stash, bit_not[winning_pieces[Lines, without[Empty, Cell], placed[Lines, Cell, Hand, Tally]]]
    ]


class free_cells(Template[State], memoised=False):
    """The empty cells, as a list."""


class free_cells_of_state(Specialization[free_cells[state[Empty, _, _, _]]]):
    type: members[Empty]


class moves_giving(Template[Cell, Gifts]):
    """A move on this cell for each of a set of gifts."""

    type: transform[members[Gifts], pair[Cell, _1]]


class winning_moves(Template[Lines, State]):
    """Complete a line. That ends the game, so there is no gift."""

    type: transform[select[free_cells[State], wins_at[Lines, _1, State]], pair[_1, none]]


class safe_moves(Template[Lines, State]):
    """Place the piece anywhere, and give one that cannot win at once."""

    type: organize[transform[free_cells[State], moves_giving[_1, safe_gifts[Lines, _1, State]]]]


class legal_moves(Template[Lines, State]):
    """Every move there is. The first turn only gives; a win and the last piece only place."""


class legal_moves_of_state(Specialization[legal_moves[Lines, state[Empty, Stash, Tally, Hand]]]):
    type: if_[
        is_none[Hand],
        moves_giving[none, Stash],
        organize[
            transform[
                members[Empty],
                if_[
                    or_[not_[Stash], wins_at[Lines, _1, state[Empty, Stash, Tally, Hand]]],
                    pair[_1, none],
                    moves_giving[_1, Stash],
                ],
            ]
        ],
    ]


class legal_moves_on(Template[Cell, Lines, State]):
    """The legal moves that place on this cell."""

    type: select[legal_moves[Lines, State], same_type[first[_1], Cell]]


class safe_moves_on(Template[Cell, Lines, State]):
    """The safe moves that place on this cell."""

    type: moves_giving[Cell, safe_gifts[Lines, Cell, State]]
