"""Which cells are worth trying, and in what order."""

from typing import Literal, TypeAlias

from typelist import (
    Function,
    Integer,
    Specialization,
    Template,
    _1,
    _2,
    accumulate,
    apply,
    bit_and,
    bit_or,
    case_,
    dec,
    default_,
    empty_list,
    generate,
    generator,
    greater,
    if_,
    inc,
    modulus,
    negate,
    not_,
    plus,
    random_shuffle,
    shuffle,
    switch_,
    times,
    transform,
    type_list,
)

from ...rules.bits import but_first
from .cells import around, bit_of, cell_at, each_cell, first_cell, or_else
from .patterns import gaps
from .positions import free, gain, other, own, passed
from .variables import Cell, Cells, Count, Entry, Holds, Moves, Others, Position, Seed, Shortlist, Worst


class stones_on(Template[Position], memoised=False):
    type: bit_or[own[Position], other[Position]]


class near(Template[Position]):
    """The free cells within two of a stone."""

    type: bit_and[around[around[stones_on[Position], free[Position]], free[Position]], free[Position]]


class threes(Template[Position], memoised=False):
    """Where the mover gets three stones, or more, into an open window."""

    type: gaps[Literal[2], own[Position], free[Position]]


class promising(Template[Position], memoised=False):
    """Where either player makes three; while neither can, the cells next to a stone."""

    type: or_else[
        bit_or[threes[Position], threes[passed[Position]]], around[stones_on[Position], free[Position]]
    ]


class shuffled(Template[Seed, Cells], memoised=False):
    """The list of the cells, in the seed's order."""

    type: random_shuffle[Seed, each_cell[Cells]]


class ranked(Template[Seed, Position, Cells]):
    """The list of the cells, the best-scoring first. The seed settles ties."""

    type: shuffle[shuffled[Seed, Cells], transform[shuffled[Seed, Cells], negate[gain[Position, _1]]]]


class first_few(Template[Count, Moves, Function[Holds]], memoised=False):
    """The first `Count` moves of which something `Holds`. It is not asked about the later ones."""

    type: empty_list


class first_few_of_some(Specialization[first_few[Count, type_list[Cell, Moves], Holds]]):
    type: switch_[
        case_[not_[Count], empty_list],
        case_[apply[Holds, Cell], type_list[Cell, first_few[dec[Count], Moves, Holds]]],
        default_[first_few[Count, Moves, Holds]],
    ]


# Inside a search, sorting every cell would cost more than all the rest. A shortlist keeps just the best
# few, worst first, so most cells are turned away by one comparison.

#: An entry of a shortlist is `gain * bits + bit`, and 0 is a vacancy. Every cell's bit is below this.
bits: TypeAlias = Literal[1024]


class vacancies(Template[Count]):
    type: generate[Count, generator[Literal[0], _1]]


class inserted(Template[Entry, Shortlist], memoised=False):
    """The shortlist with one more entry, in its place."""

    type: type_list[Entry]


class inserted_among(Specialization[inserted[Entry, type_list[Worst, Others]]]):
    type: if_[
        greater[Entry, Worst],
        type_list[Worst, inserted[Entry, Others]],
        type_list[Entry, type_list[Worst, Others]],
    ]


class offered(Template[Entry, Shortlist], memoised=False):
    """The shortlist with the entry in place of its worst, if it is better."""


class offered_against(Specialization[offered[Entry, type_list[Worst, Others]]]):
    type: if_[greater[Entry, Worst], inserted[Entry, Others], type_list[Worst, Others]]


class entry(Template[Position, Cell], memoised=False):
    type: plus[times[inc[gain[Position, Cell]], bits], bit_of[Cell]]


class shortlisted(Template[Position, Integer[Cells], Shortlist], memoised=False):
    type: if_[
        Cells,
        "shortlisted[Position, but_first[Cells], offered[entry[Position, first_cell[Cells]], Shortlist]]",
        Shortlist,
    ]


class best_cells(Template[Count, Position, Cells], memoised=False):
    """The list of the `Count` best-scoring cells, the best first."""

    type: accumulate[
        shortlisted[Position, Cells, vacancies[Count]],
        empty_list,
        if_[_2, type_list[cell_at[modulus[_2, bits]], _1], _1],
    ]
