"""Which cells are worth trying, and in what order."""

from typing import Literal, TypeAlias

from typelist import (
    Function, Integer, Specialization, Template, Where, _, _1, _2, accumulate, apply, bit_count, bit_or,
    case_, dec, default_, empty_list, greater, if_, inc, min_, modulus, negate, not_, plus, random_shuffle,
    repeat, shuffle, switch_, times, transform, type_list,
)  # fmt: skip

from ...rules.bits import but_first
from .cells import around, cell_at, each_cell, first_cell, index_of_cell
from .patterns import gaps
from .positions import gain, gain_by, other, own, position, side
from .variables import (
    Cell, Cells, Count, Entry, Exact, Free, Holds, Moves, Others, Position, Seed, Shortlist, Stones, Worst,
    Worths,
)  # fmt: skip


class next_to_stones(Template[Position]):
    type: around[bit_or[own[Position], other[Position]], position.free[Position]]


class near(Template[Position]):
    """The free cells within two of a stone."""

    type: around[next_to_stones[Position], position.free[Position]]


class threes(Template[position[side[Stones, _, _], _, Free, Exact]], memoised=False):
    """Where the mover gets three stones, or more, into an open window."""

    type: gaps[Literal[2], Stones, Free, Exact]


class ranked(Template[Seed, Position, Cells], Where[Moves]):
    """The list of the cells, the best-scoring first. The seed settles ties."""

    type: shuffle[Moves, transform[Moves, negate[gain[Position, _1]]]]
    Moves: random_shuffle[Seed, each_cell[Cells]]


class first_few(Template[Count, Moves, Function[Holds]]):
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

#: An entry of a shortlist is `(gain + 1) * indexes + index`. Every cell's index is below this.
indexes: TypeAlias = Literal[1024]
vacancy: TypeAlias = Literal[0]


class inserted(Template[Entry, Shortlist], memoised=False):
    """The shortlist with one more entry, in its place."""

    type: type_list[Entry]


class inserted_among(Specialization[inserted[Entry, type_list[Worst, Others]]]):
    type: if_[
        greater[Entry, Worst],
        type_list[Worst, inserted[Entry, Others]],
        type_list[Entry, type_list[Worst, Others]],
    ]


class offered(Template[Entry, type_list[Worst, Others]], memoised=False):
    """The shortlist with the entry in place of its worst, if it is better."""

    type: if_[greater[Entry, Worst], inserted[Entry, Others], type_list[Worst, Others]]


class shortlisted(Template[Worths, Position, Integer[Cells], Shortlist], Where[Entry, Cell], memoised=False):
    type: if_[Cells, "shortlisted[Worths, Position, but_first[Cells], offered[Entry, Shortlist]]", Shortlist]
    Entry: plus[times[inc[gain_by[Worths, Position, Cell]], indexes], index_of_cell[Cell]]
    Cell: first_cell[Cells]


class best_cells(Template[Worths, Count, Position, Cells], memoised=False):
    """The list of the `Count` best-scoring cells, the best first."""

    type: accumulate[
        shortlisted[Worths, Position, Cells, repeat[min_[Count, bit_count[Cells]], vacancy]],
        empty_list,
        type_list[cell_at[modulus[_2, indexes]], _1],
    ]
