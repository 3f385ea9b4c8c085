"""Patterns of one player's stones, found in all the lines of a direction at once.

A window is five cells in a row, and is known by the first of them. It is open to a player if it holds
only that player's stones and free cells: nowhere else can a five be made.
"""

from typing import Literal

from typelist import (
    Integer,
    Template,
    _1,
    _2,
    accumulate,
    bit_and,
    bit_or,
    bit_xor,
    case_,
    default_,
    equal_to,
    if_,
    plus,
    shift_left,
    shift_right,
    switch_,
    times,
)

from .cells import across, down, down_left, down_right, no_cells, steps, union
from .variables import A, B, C, Cells, Count, D, E, Free, MoreTwos, Ones, Step, Stones, Twos, Windows


class ahead(Template[Cells, Step, Count], memoised=False):
    """The cells from which `Count` steps lead into the set."""

    type: shift_right[Cells, times[Step, Count]]


class pairs_in(Template[Cells, Step], memoised=False):
    """The cells of the set whose next cell is in it too."""

    type: bit_and[Cells, shift_right[Cells, Step]]


class windows_in(Template[Cells, Step], memoised=False):
    """The windows that lie wholly in the set: a pair of pairs, and a fifth cell."""

    type: bit_and[pairs_in[pairs_in[Cells, Step], plus[Step, Step]], ahead[Cells, Step, Literal[4]]]


class with_next(Template[Cells, Step], memoised=False):
    """The cells, and the one after each."""

    type: bit_or[Cells, shift_left[Cells, Step]]


class cells_of(Template[Windows, Step], memoised=False):
    """All five cells of each window."""

    type: with_next[with_next[with_next[Windows, Step], Step], plus[Step, Step]]


class in_one_or_three(Template[A, B, C], memoised=False):
    """The low digit, when three sets are added cell by cell."""

    type: bit_xor[bit_xor[A, B], C]


class in_two_or_three(Template[A, B, C], memoised=False):
    """The carry of that addition."""

    type: bit_or[bit_and[A, B], bit_and[bit_xor[A, B], C]]


class reaching(Template[Count, Ones, Twos, MoreTwos], memoised=False):
    """Where `Ones + 2 * Twos + 2 * MoreTwos` is at least `Count`, which is 2, 3 or 4."""

    type: switch_[
        case_[equal_to[Count, Literal[2]], bit_or[Twos, MoreTwos]],
        case_[equal_to[Count, Literal[3]], in_two_or_three[Ones, Twos, MoreTwos]],
        default_[bit_and[Twos, MoreTwos]],
    ]


class in_at_least(Template[Count, A, B, C, D, E], memoised=False):
    """What is in at least `Count` of five sets."""

    type: reaching[
        Count,
        in_one_or_three[in_one_or_three[A, B, C], D, E],
        in_two_or_three[A, B, C],
        in_two_or_three[in_one_or_three[A, B, C], D, E],
    ]


class windows_holding(Template[Count, Stones, Step], memoised=False):
    """The windows with at least `Count` of the stones."""

    type: in_at_least[
        Count,
        Stones,
        shift_right[Stones, Step],
        ahead[Stones, Step, Literal[2]],
        ahead[Stones, Step, Literal[3]],
        ahead[Stones, Step, Literal[4]],
    ]


class gaps_along(Template[Integer[Step], Integer[Count], Integer[Stones], Integer[Free]], memoised=False):
    """The free cells of the open windows that hold at least `Count` stones, in one direction."""

    type: bit_and[
        cells_of[bit_and[windows_in[bit_or[Stones, Free], Step], windows_holding[Count, Stones, Step]], Step],
        Free,
    ]


class gaps(Template[Count, Stones, Free], memoised=False):
    """The same in every direction. A stone in a gap among four makes five; among three, a four."""

    type: union[
        gaps_along[across, Count, Stones, Free],
        gaps_along[down, Count, Stones, Free],
        gaps_along[down_right, Count, Stones, Free],
        gaps_along[down_left, Count, Stones, Free],
    ]


class row_of_five(Template[Stones]):
    """The stones of a row of five or more, if there is one."""

    type: accumulate[steps, no_cells, if_[_1, _1, cells_of[windows_in[Stones, _2], _2]]]
