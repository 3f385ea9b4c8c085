"""A position as the searches see it: from the side of the player to move, with the threats kept up."""

from typing import Literal

from typelist import Accessor, Data, Template, Where, _, bit_and, bit_or, bit_xor, false_, if_

from ...rules.variables import (
    Cell, Exact, Fives, Fours, Free, Index, Mover, New, Other, Own, Position, Record, Room, Star, Stones,
    Waiter, Worths,
)  # fmt: skip
from .cells import index_of_cell, no_cells
from .lines import gaps_by, star, star_gain, window_worths
from .patterns import gaps


class side(Data[Stones, Fives, Fours]):
    """A player's stones, and the cells where one more would make a five or a four.

    The last two only ever grow, so they may hold cells that have been taken or cut off since.
    """


class position(Data[Mover, Waiter, Free, Exact]):
    """The two sides, the free cells, and whether it takes exactly five to win."""

    class free(Accessor[Record]): ...

    class exact(Accessor[Record]): ...


class side_of(Template[Stones, Free, Exact]):
    type: side[Stones, gaps[Literal[4], Stones, Free, Exact], gaps[Literal[3], Stones, Free, Exact]]


class own(Template[position[side[Stones, _, _], _, _, _]]):
    type: Stones


class other(Template[position[_, side[Stones, _, _], _, _]]):
    type: Stones


class fives(Template[position[side[_, Fives, _], _, Free, _]]):
    """Where the mover makes five."""

    type: bit_and[Fives, Free]


class fours(Template[position[side[_, _, Fours], _, Free, _]]):
    """Every cell where the mover makes a four; after `played`, perhaps some others too."""

    type: bit_and[Fours, Free]


class must_block(Template[position[_, side[_, Fives, _], Free, _]]):
    """Where the opponent would make five."""

    type: bit_and[Fives, Free]


class passed(Template[position[Mover, Waiter, Free, Exact]]):
    """The same stones with the opponent to move, which shows what the opponent threatens."""

    type: position[Waiter, Mover, Free, Exact]


class played(
    Template[position[side[Stones, Fives, Fours], Waiter, Free, Exact], Cell], Where[Mover, New, Own, Room]
):
    """The position after the mover takes a free cell."""

    type: position[Waiter, Mover, Room, Exact]
    Mover: side[Own, bit_or[Fives, New], bit_or[Fours, gaps_by[Cell, Literal[3], Own, Room, Exact]]]
    New: if_[bit_and[Cell, Fours], gaps_by[Cell, Literal[4], Own, Room, Exact], no_cells]
    Own: bit_or[Stones, Cell]
    Room: bit_xor[Free, Cell]


class gain_by(
    Template[Worths, position[side[Own, _, _], side[Other, _, _], Free, _], Cell],
    Where[Star, Index],
    memoised=False,
):
    """The score of a move: what it builds, and what it spoils for the opponent."""

    type: star_gain[Worths, Index, bit_and[Own, Star], bit_and[Other, Star], bit_and[Free, Star]]
    Star: star[Index, false_]
    Index: index_of_cell[Cell]


class gain(Template[Position, Cell], memoised=False):
    """The score at levels 1 and 2."""

    type: gain_by[window_worths, Position, Cell]
