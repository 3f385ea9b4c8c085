"""Sets of cells. A set is an integer with bit `stride * y + x` for each cell, and a cell is a set of one.

Shifting a set by a step moves all of its cells at once.
"""

from typing import Literal, TypeAlias

from typelist import (
    Template,
    bit_and,
    bit_or,
    bit_xor,
    dec,
    divides,
    empty_list,
    greater,
    if_,
    inc,
    list_of,
    shift_left,
    shift_right,
    times,
    type_list,
)

from ...rules.bits import but_first
from .variables import A, B, C, Cell, Cells, Count, D, Index, Others, Size, Step, Within

#: One more than the widest board, so that no line runs from the end of a row into the next.
stride: TypeAlias = Literal[27]

across: TypeAlias = Literal[1]
down_left: TypeAlias = Literal[26]
down: TypeAlias = stride
down_right: TypeAlias = Literal[28]

no_cells: TypeAlias = Literal[0]


class steps(list_of[across, down, down_right, down_left]):
    """How far it is to the next cell, in each direction that a line can have."""


class union(Template[A, B, C, D], memoised=False):
    """The cells that are in any of four sets."""

    type: bit_or[bit_or[A, B], bit_or[C, D]]


class without(Template[Cells, Others], memoised=False):
    """The cells that are not among the others."""

    type: bit_xor[Cells, bit_and[Cells, Others]]


class or_else(Template[Cells, Others], memoised=False):
    """The cells; or if there are none, the others."""

    type: if_[Cells, Cells, Others]


class first_cell(Template[Cells], memoised=False):
    """The first cell in reading order."""

    type: bit_xor[Cells, but_first[Cells]]


class each_cell(Template[Cells], memoised=False):
    """The list of the cells, in reading order."""

    type: if_[Cells, type_list[first_cell[Cells], "each_cell[but_first[Cells]]"], empty_list]


class cell_at(Template[Index], memoised=False):
    """The cell that has this bit."""

    type: shift_left[Literal[1], Index]


class bit_of(Template[Cell]):
    """Which bit a cell has."""

    type: if_[greater[Cell, Literal[1]], inc["bit_of[shift_right[Cell, Literal[1]]]"], Literal[0]]


class repeated(Template[Cells, Step, Count]):
    """`Count` copies of the cells, each one step after the last."""

    type: if_[Count, bit_or[Cells, "repeated[shift_left[Cells, Step], Step, dec[Count]]"], no_cells]


class square(Template[Size], memoised=False):
    """Every cell of a board."""

    type: repeated[repeated[Literal[1], across, Size], down, Size]


class centre(Template[Size], memoised=False):
    """The middle cell of a board; of four, the last."""

    type: cell_at[times[divides[Size, Literal[2]], down_right]]


class widened(Template[Cells, Step], memoised=False):
    """The cells, with the one before and the one after each."""

    type: bit_or[Cells, bit_or[shift_left[Cells, Step], shift_right[Cells, Step]]]


class around(Template[Cells, Within], memoised=False):
    """The cells and their eight neighbours, as far as those are `Within` a set."""

    type: bit_and[widened[widened[Cells, across], down], Within]
