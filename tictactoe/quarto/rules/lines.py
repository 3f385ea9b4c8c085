"""The lines, and what their pieces have in common. A line is a set of four of these cells:

 0  1  2  3
 4  5  6  7
 8  9 10 11
12 13 14 15

A tally is an integer with a byte for each line: the traits that all its pieces so far share.
One `bit_and` places a piece on every line at once, and a line that cannot win any more is zero.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Function, Template, Where, _1, _2, accumulate, and_, apply, bit_and, bit_length, bit_not, bit_or,
    bit_xor, dec, empty_list, greater_equal, if_, negate, shift_left, shift_right, transform, type_list_n,
)  # fmt: skip

from ...rules.bits import but_first
from ...rules.variables import (
    Cell, Count, Empty, Lines, Offset, Others, Piece, Squares, Tally, Through, Traits,
)  # fmt: skip
from .pieces import all_traits, pieces_with, traits
from .sets import first_member, has, members

bits_per_line: TypeAlias = Literal[8]

top_left_block: TypeAlias = Literal[0x0033]
#: The cells that can be the top left corner of a block: all but the last row and the last column.
block_corners: TypeAlias = Literal[0x0777]


class rows(type_list_n[Literal[0x000F], Literal[0x00F0], Literal[0x0F00], Literal[0xF000]]):
    """In hexadecimal, each digit of a set of cells is a row, and the top row is the last digit."""


class columns(type_list_n[Literal[0x1111], Literal[0x2222], Literal[0x4444], Literal[0x8888]]):
    """From left to right."""


class diagonals(type_list_n[Literal[0x8421], Literal[0x1248]]):
    """From the top left corner, and from the top right."""


class blocks(transform[members[block_corners], shift_left[top_left_block, _1]]):
    """The 2 x 2 blocks."""


class lines(Template[Squares]):
    """The lines that win, with or without the squares variant."""

    type: type_list_n[rows, columns, diagonals, if_[Squares, blocks, empty_list]]


class tally_by(Template[Lines, Function[Traits]]):
    """The tally that has `Traits[line]` for each line."""

    type: accumulate[Lines, Literal[0], bit_or[shift_left[_1, bits_per_line], apply[Traits, _2]]]


class tally_of_piece(Template[Lines, Cell, Piece]):
    """The tally of a board with just this piece on it."""

    type: tally_by[Lines, if_[has[_1, Cell], traits[Piece], all_traits]]


class lines_through(Template[Lines, Cell]):
    """A mask for a tally, which keeps the lines that have this cell."""

    type: tally_by[Lines, if_[has[_1, Cell], all_traits, Literal[0]]]


class lines_lacking(Template[Count, Lines, Empty], Where[Through, Others]):
    """A mask for a tally, which keeps the lines that have `Count` cells in the set `Empty`.

    A line through the first of those cells has one fewer among the others.
    """

    type: if_[
        and_[Empty, greater_equal[Count, Literal[0]]],
        bit_or[
            bit_and[lines_lacking[dec[Count], Lines, Others], Through],
            bit_and[lines_lacking[Count, Lines, Others], bit_not[Through]],
        ],
        if_[Count, Literal[0], tally_by[Lines, all_traits]],
    ]
    Through: lines_through[Lines, first_member[Empty]]
    Others: but_first[Empty]


class pieces_like(Template[Tally], Where[Offset, Traits]):
    """The set of the pieces that have a trait of any line in a tally. It skips the lines that have none."""

    type: if_[
        Tally,
        bit_or[pieces_with[Traits], pieces_like[bit_xor[Tally, shift_left[Traits, Offset]]]],
        Literal[0],
    ]
    Traits: shift_right[Tally, Offset]
    Offset: bit_and[dec[bit_length[Tally]], negate[bits_per_line]]  # of the highest byte that is not zero


class winning_pieces(Template[Lines, Empty, Tally], memoised=False):
    """The set of the pieces that would win at once: those that are like three in a line."""

    type: pieces_like[bit_and[Tally, lines_lacking[Literal[1], Lines, Empty]]]
