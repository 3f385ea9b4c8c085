"""Which cells are worth trying, and in what order."""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Function, Integer, Template, Where, _, _1, and_, apply, bit_and, bit_count, bit_or, bit_xor, case_, dec,
    default_, empty_list, greater, head, if_, inc, length, min_, not_, or_, plus, random_shuffle, shift_left,
    shift_right, switch_, tail, times, type_list,
)  # fmt: skip

from ....rules.bits import but_first
from ....rules.ordering import highest_first
from ....rules.variables import (
    Better, Cell, Cells, Count, Entry, Exact, Free, Holds, Moves, Next, Offset, Others, Position, Seed,
    Shortlist, Stones, Worths,
)  # fmt: skip
from ..cells import around, cell_at, each_cell, first_cell, index_of_cell, repeated
from ..patterns import gaps
from ..positions import gain, gain_by, other, own, position, side


class next_to_stones(Template[Position]):
    type: around[bit_or[own[Position], other[Position]], position.free[Position]]


class near(Template[Position]):
    """The free cells within two of a stone."""

    type: around[next_to_stones[Position], position.free[Position]]


class threes(Template[position[side[Stones, _, _], _, Free, Exact]], memoised=False):
    """Where the mover gets three stones, or more, into an open window."""

    type: gaps[Literal[2], Stones, Free, Exact]


class ranked(Template[Seed, Position, Cells]):
    """The list of the cells, the best-scoring first. The seed settles ties."""

    type: highest_first[random_shuffle[Seed, each_cell[Cells]], gain[Position, _1]]


class first_few(Template[Count, Moves, Function[Holds]]):
    """The first `Count` moves of which something `Holds`. It is not asked about the later ones."""

    type: switch_[
        case_[or_[not_[Count], not_[length[Moves]]], empty_list],
        case_[apply[Holds, head[Moves]], type_list[head[Moves], first_few[dec[Count], tail[Moves], Holds]]],
        default_[first_few[Count, tail[Moves], Holds]],
    ]


# Inside a search, sorting every cell would cost more than all the rest. A shortlist keeps just the best
# few, worst first, so most cells are turned away by one comparison. It is one integer, with
# `entry_bits` for each entry. An entry is `(gain + 1) * indexes + index`, or 1 for a vacancy.

indexes: TypeAlias = Literal[1024]
entry_bits: TypeAlias = Literal[28]


class worst_in(Template[Shortlist]):
    type: bit_and[Shortlist, dec[shift_left[Literal[1], entry_bits]]]


class inserted(
    Template[Integer[Entry], Integer[Shortlist], Integer[Offset]], Where[Others, Better], memoised=False
):
    """The shortlist with one more entry, in its place. Those below bit `Offset` are known to be worse."""

    type: if_[
        and_[Better, greater[Entry, worst_in[Better]]],
        inserted[Entry, Shortlist, plus[Offset, entry_bits]],
        bit_or[shift_left[bit_or[shift_left[Better, entry_bits], Entry], Offset], Others],
    ]
    Others: bit_xor[Shortlist, shift_left[Better, Offset]]
    Better: shift_right[Shortlist, Offset]


class shortlisted(
    Template[Worths, Position, Integer[Cells], Integer[Shortlist]], Where[Next, Entry, Cell], memoised=False
):
    type: if_[Cells, shortlisted[Worths, Position, but_first[Cells], Next], Shortlist]
    Next: if_[
        greater[Entry, worst_in[Shortlist]],
        inserted[Entry, shift_right[Shortlist, entry_bits], Literal[0]],
        Shortlist,
    ]
    Entry: plus[times[inc[gain_by[Worths, Position, Cell]], indexes], index_of_cell[Cell]]
    Cell: first_cell[Cells]


class listed(Template[Shortlist, Moves], Where[Cell], memoised=False):
    """The cells of a shortlist, the best first, and then the `Moves`."""

    type: if_[Shortlist, listed[shift_right[Shortlist, entry_bits], type_list[Cell, Moves]], Moves]
    Cell: cell_at[bit_and[Shortlist, dec[indexes]]]


class best_cells(Template[Worths, Count, Position, Cells], Where[Shortlist], memoised=False):
    """The list of the `Count` best-scoring cells, the best first."""

    type: listed[shortlisted[Worths, Position, Cells, Shortlist], empty_list]
    Shortlist: repeated[Literal[1], entry_bits, min_[Count, bit_count[Cells]]]
