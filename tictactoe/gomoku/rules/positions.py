"""A position as the searches see it: from the side of the player to move, with the threats kept up."""

from typing import Literal

from typelist import Data, Specialization, Template, _, bit_and, bit_or, bit_xor

from .cells import bit_of
from .lines import gain_at, gaps_by
from .patterns import gaps
from .variables import Cell, Fives, Fours, Free, Mover, Other, Own, Position, Stones, Waiter


class side(Data[Stones, Fives, Fours]):
    """A player's stones, and the cells where one more would make a five or a four.

    The last two only ever grow, so they may hold cells that have been taken or cut off since.
    """


class position(Data[Mover, Waiter, Free]):
    """The two sides, and the free cells."""


class side_of(Template[Stones, Free], memoised=False):
    type: side[Stones, gaps[Literal[4], Stones, Free], gaps[Literal[3], Stones, Free]]


class surveyed(Template[Own, Other, Free]):
    """The position with these stones. It is the only time that all of its lines are looked at."""

    type: position[side_of[Own, Free], side_of[Other, Free], Free]


class own(Template[Position], memoised=False):
    """The mover's stones."""


class own_in_position(Specialization[own[position[side[Stones, _, _], _, _]]]):
    type: Stones


class other(Template[Position], memoised=False):
    """The opponent's stones."""


class other_in_position(Specialization[other[position[_, side[Stones, _, _], _]]]):
    type: Stones


class free(Template[Position], memoised=False):
    """The empty cells."""


class free_in_position(Specialization[free[position[_, _, Free]]]):
    type: Free


class fives(Template[Position], memoised=False):
    """Where the mover makes five."""


class fives_in_position(Specialization[fives[position[side[_, Fives, _], _, Free]]]):
    type: bit_and[Fives, Free]


class fours(Template[Position], memoised=False):
    """Every cell where the mover makes a four; after `played`, perhaps some others too."""


class fours_in_position(Specialization[fours[position[side[_, _, Fours], _, Free]]]):
    type: bit_and[Fours, Free]


class must_block(Template[Position], memoised=False):
    """Where the opponent would make five."""


class must_block_in_position(Specialization[must_block[position[_, side[_, Fives, _], Free]]]):
    type: bit_and[Fives, Free]


class passed(Template[Position], memoised=False):
    """The same stones with the opponent to move, which shows what the opponent threatens."""


class passed_position(Specialization[passed[position[Mover, Waiter, Free]]]):
    type: position[Waiter, Mover, Free]


class side_with(Template[Cell, Stones, Fives, Fours, Free], memoised=False):
    type: side[
        Stones,
        bit_or[Fives, gaps_by[Cell, Literal[4], Stones, Free]],
        bit_or[Fours, gaps_by[Cell, Literal[3], Stones, Free]],
    ]


class played(Template[Position, Cell]):
    """The position after the mover takes a free cell."""


class played_in_position(Specialization[played[position[side[Stones, Fives, Fours], Waiter, Free], Cell]]):
    type: position[
        Waiter, side_with[Cell, bit_or[Stones, Cell], Fives, Fours, bit_xor[Free, Cell]], bit_xor[Free, Cell]
    ]


class gain(Template[Position, Cell], memoised=False):
    """The score of a move: what it builds, and what it spoils for the opponent."""

    type: gain_at[bit_of[Cell], own[Position], other[Position], free[Position]]
