"""Where each level likes to move when nothing is urgent."""

from typing import Literal, TypeAlias

from typelist import Specialization, Template, list_of, random_shuffle, type_list_n

from ...rules.variables import Level, Seed

#: The levels that `priority_positions` has a case for.
levels: TypeAlias = list_of[Literal[0], Literal[1], Literal[2], Literal[3]]
centre: TypeAlias = Literal[4]
corners: TypeAlias = list_of[Literal[0], Literal[2], Literal[6], Literal[8]]
sides: TypeAlias = list_of[Literal[1], Literal[3], Literal[5], Literal[7]]
ring: TypeAlias = type_list_n[corners, sides]


class priority_positions(Template[Seed, Level]):
    """Every position, the most wanted first. Some come twice, as they do in the C++ game.

    The docstring of a level's case is part of the reason that `explain` gives.
    """


class tie_break(Specialization[priority_positions[Seed, Literal[3]]]):
    type: random_shuffle[Seed, type_list_n[centre, ring]]


class centre_then_corners(Specialization[priority_positions[Seed, Literal[2]]]):
    """The centre comes first, and then the corners."""

    type: type_list_n[centre, random_shuffle[Seed, corners], random_shuffle[Seed, ring]]


class centre_then_any(Specialization[priority_positions[Seed, Literal[1]]]):
    """The centre comes first, and the seed orders the rest."""

    type: type_list_n[centre, random_shuffle[Seed, ring]]


class any_order(Specialization[priority_positions[Seed, Literal[0]]]):
    """The seed orders all the cells."""

    type: random_shuffle[Seed, priority_positions[Seed, Literal[2]]]
