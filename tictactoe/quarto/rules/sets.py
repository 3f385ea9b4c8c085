"""Sets of cells, or of pieces. Both are numbered 0 to 15, so a set is an integer of sixteen bits."""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Function, Template, _1, _2, accumulate, bit_and, bit_length, bit_not, bit_or, bit_xor, dec, empty_list,
    if_, iota, select, shift_left, shift_right, type_list,
)  # fmt: skip

from ...rules.bits import but_first
from ...rules.variables import Holds, N, Set

everything: TypeAlias = Literal[0xFFFF]


class numbers(iota[Literal[16]]):
    """0 to 15."""


class has(Template[Set, N]):
    """Whether N is in the set."""

    type: bit_and[shift_right[Set, N], Literal[1]]


class without(Template[Set, N]):
    """The set, less N."""

    type: bit_and[Set, bit_not[shift_left[Literal[1], N]]]


class first_member(Template[Set]):
    """The lowest member of a set that is not empty."""

    type: dec[bit_length[bit_xor[Set, but_first[Set]]]]


class members(Template[Set]):
    """The set as a list, in rising order."""

    type: if_[Set, type_list[first_member[Set], members[but_first[Set]]], empty_list]


class set_where(Template[Function[Holds]]):
    """The set of the numbers of which a condition holds."""

    type: accumulate[select[numbers, Holds], Literal[0], bit_or[_1, shift_left[Literal[1], _2]]]
