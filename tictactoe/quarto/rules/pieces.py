"""The pieces. Each is a number, with a bit for each attribute:

1 tall, or short;  2 black, or white;  4 round, or square;  8 solid, or hollow.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import Template, Where, _1, bit_and, bit_or, bit_xor, empty_type, if_, same_type, shift_left

from ...rules.bits import but_first
from ...rules.variables import Others, Piece, Traits
from .sets import set_where

#: No piece, or no cell: what is in an empty cell or an empty hand, and an act that a turn leaves out.
none: TypeAlias = empty_type

attributes: TypeAlias = Literal[4]
all_attributes: TypeAlias = Literal[0b1111]
all_traits: TypeAlias = Literal[0b1111_1111]


class is_none(Template[Piece]):
    """Whether there is nothing here."""

    type: same_type[Piece, none]


class traits(Template[Piece]):
    """The four traits that a piece has, out of eight: being short is as much a trait as being tall.

    Pieces are alike if their traits overlap, so one `bit_and` compares all four attributes.
    """

    type: bit_or[Piece, shift_left[bit_xor[Piece, all_attributes], attributes]]


class pieces_with(Template[Traits], Where[Others]):
    """The set of the pieces that have any of these traits."""

    type: if_[
        Others,
        bit_or[pieces_with[Others], pieces_with[bit_xor[Traits, Others]]],
        set_where[bit_and[traits[_1], Traits]],
    ]
    Others: but_first[Traits]
