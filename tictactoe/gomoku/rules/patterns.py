"""Patterns of one player's stones, found in all the lines of a direction at once.

A window is five cells in a row, and a set of windows holds the first cell of each. A window is open if the
player could still make five in it. `Exact` is true in the variant where six or more do not win.
"""

from typing import Literal

from typelist import (
    Integer, Template, Where, _1, _2, accumulate, bit_and, bit_or, bit_xor, case_, default_, equal_to, if_,
    plus, shift_left, shift_right, switch_, times,
)  # fmt: skip

from ...rules.variables import (
    A, B, C, Cells, Count, D, E, Exact, Free, MoreTwos, Odd, Ones, Overlines, Step, Stones, Twos, Windows,
)  # fmt: skip
from .cells import no_cells, or_else, steps, without


class ahead(Template[Cells, Step, Count]):
    """The cells from which `Count` steps lead into the set."""

    type: shift_right[Cells, times[Step, Count]]


class pairs_in(Template[Cells, Step]):
    """The cells of the set whose next cell is in it too."""

    type: bit_and[Cells, shift_right[Cells, Step]]


class with_next(Template[Cells, Step]):
    """The cells, and the one after each."""

    type: bit_or[Cells, shift_left[Cells, Step]]


class windows_in(Template[Cells, Step], memoised=False):
    """The windows that lie wholly in the set: a pair of pairs, and a fifth cell."""

    type: bit_and[pairs_in[pairs_in[Cells, Step], plus[Step, Step]], ahead[Cells, Step, Literal[4]]]


class cells_of(Template[Windows, Step]):
    """All five cells of each window."""

    type: with_next[with_next[with_next[Windows, Step], Step], plus[Step, Step]]


class open_windows(Template[Step, Stones, Free, Exact], Where[Windows, Overlines], memoised=False):
    type: if_[Exact, without[Windows, Overlines], Windows]
    Windows: windows_in[bit_or[Stones, Free], Step]
    # A stone just before or just after a window would make its five a six.
    Overlines: bit_or[shift_left[Stones, Step], ahead[Stones, Step, Literal[5]]]


class in_one_or_three(Template[A, B, C]):
    """The low digit, when three sets are added cell by cell."""

    type: bit_xor[bit_xor[A, B], C]


class in_two_or_three(Template[A, B, C]):
    """The carry of that addition."""

    type: bit_or[bit_and[A, B], bit_and[bit_xor[A, B], C]]


class windows_holding(
    Template[Count, Stones, Step], Where[Ones, Twos, MoreTwos, Odd, B, C, D, E], memoised=False
):
    """The windows with at least 2, 3 or 4 stones. A window has `Ones + 2 * Twos + 2 * MoreTwos` of them."""

    type: switch_[
        case_[equal_to[Count, Literal[2]], bit_or[Twos, MoreTwos]],
        case_[equal_to[Count, Literal[3]], in_two_or_three[Ones, Twos, MoreTwos]],
        default_[bit_and[Twos, MoreTwos]],
    ]
    Ones: in_one_or_three[Odd, D, E]
    MoreTwos: in_two_or_three[Odd, D, E]
    Odd: in_one_or_three[Stones, B, C]
    Twos: in_two_or_three[Stones, B, C]
    B: shift_right[Stones, Step]  # the windows with a stone on their second cell, and so on
    C: ahead[Stones, Step, Literal[2]]
    D: ahead[Stones, Step, Literal[3]]
    E: ahead[Stones, Step, Literal[4]]


class gaps_along(
    Template[Integer[Step], Integer[Count], Integer[Stones], Integer[Free], Exact],
    Where[Windows],
    memoised=False,
):
    """The free cells of the open windows that hold at least `Count` stones, in one direction."""

    type: bit_and[cells_of[Windows, Step], Free]
    Windows: bit_and[open_windows[Step, Stones, Free, Exact], windows_holding[Count, Stones, Step]]


class gaps(Template[Count, Stones, Free, Exact], memoised=False):
    """`gaps_along` every direction. A stone in a gap among four makes five; among three, a four."""

    type: accumulate[steps, no_cells, bit_or[_1, gaps_along[_2, Count, Stones, Free, Exact]]]


class row_along(Template[Step, Stones, Exact]):
    """The stones of the winning rows in one direction."""

    type: cells_of[open_windows[Step, Stones, no_cells, Exact], Step]


class winning_row(Template[Stones, Exact]):
    """The stones of a winning row, if there is one."""

    type: accumulate[steps, no_cells, or_else[_1, row_along[_2, Stones, Exact]]]
