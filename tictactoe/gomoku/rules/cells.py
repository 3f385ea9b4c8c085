"""Sets of cells. A set is an integer with bit `stride * y + x` for each cell, and a cell is a set of one.

Shifting a set by a step moves all of its cells at once.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Function, Template, accumulate, bit_and, bit_length, bit_or, bit_xor, dec, divides, empty_list, if_,
    list_of, select, shift_left, shift_right, times, type_list,
)  # fmt: skip

from ...rules.bits import but_first
from ...rules.variables import A, B, C, Cell, Cells, Count, D, Holds, Index, Others, Size, Step, Within

#: One more than the widest board, so that no line runs from the end of a row into the next.
stride: TypeAlias = Literal[27]

across: TypeAlias = Literal[1]
down_left: TypeAlias = Literal[26]
down: TypeAlias = stride
down_right: TypeAlias = Literal[28]

no_cells: TypeAlias = Literal[0]


class steps(list_of[across, down, down_right, down_left]):
    """How far it is to the next cell, in each direction that a line can have."""


class union(Template[A, B, C, D]):
    type: bit_or[bit_or[A, B], bit_or[C, D]]


class without(Template[Cells, Others]):
    type: bit_xor[Cells, bit_and[Cells, Others]]


class or_else(Template[Cells, Others]):
    """The cells; or if there are none, the others."""

    type: if_[Cells, Cells, Others]


class first_cell(Template[Cells]):
    """The first cell in reading order."""

    type: bit_xor[Cells, but_first[Cells]]


class each_cell(Template[Cells], memoised=False):
    """The list of the cells, in reading order."""

    type: if_[Cells, type_list[first_cell[Cells], each_cell[but_first[Cells]]], empty_list]


class cells_where(Template[Cells, Function[Holds]]):
    type: accumulate[select[each_cell[Cells], Holds], no_cells, bit_or]


class cell_at(Template[Index]):
    type: shift_left[Literal[1], Index]


class index_of_cell(Template[Cell]):
    type: dec[bit_length[Cell]]


class repeated(Template[Cells, Step, Count]):
    """`Count` copies of the cells, each one step after the last."""

    type: if_[Count, bit_or[Cells, repeated[shift_left[Cells, Step], Step, dec[Count]]], no_cells]


class square(Template[Size]):
    """Every cell of a board."""

    type: repeated[repeated[Literal[1], across, Size], down, Size]


class centre(Template[Size]):
    """The middle cell of a board. An even size has four, and this is the last of them."""

    type: cell_at[times[divides[Size, Literal[2]], down_right]]


class widened(Template[Cells, Step]):
    """The cells, with the one before and the one after each."""

    type: bit_or[Cells, bit_or[shift_left[Cells, Step], shift_right[Cells, Step]]]


class around(Template[Cells, Within]):
    """The cells and their eight neighbours, as far as those are `Within` a set."""

    type: bit_and[widened[widened[Cells, across], down], Within]
