"""Backtracking.

Place `N` queens on a board of `N` by `N`, so that none attacks another. `Q` lists the columns of those
that are placed, one for each row, the latest first. `is_safe` tells whether the next may go in column `C`.

Count the ways to complete `Q`. `accumulate[L, Literal[0]]` adds up a list.

    ways[4, []] -> 2
"""

from __future__ import annotations

from typing import Literal

from typelist import (
    Template, Where, _1, abs_, accumulate, enumerate_, equal_to, if_, inc, iota, length, minus, none_of, or_,
    pair, select, transform, type_list,
)  # fmt: skip
from typelist.variables import C, D, I, N, Q, S


class is_safe(Template[C, Q]):
    type: none_of[enumerate_[Q], attacks[C, _1]]


class attacks(Template[C, pair[I, D]]):
    """Whether the queen in column `D`, with `I` rows between, attacks column `C`."""

    type: or_[equal_to[C, D], equal_to[abs_[minus[C, D]], inc[I]]]


class ways(Template[N, Q], Where[S]):
    # Your answer:
    type: if_[
        equal_to[length[Q], N],
        Literal[1],
        accumulate[transform[S, ways[N, type_list[_1, Q]]], Literal[0]],
    ]
    S: select[iota[N], is_safe[_1, Q]]


HINT = (
    "With N queens placed, there is one way. Otherwise let S be the safe columns, and add up the ways for "
    "each of them put at the front of Q."
)
CHECKS = """
    ways[1, []] -> 1
    ways[3, []] -> 0
    ways[4, [1]] -> 1
    ways[4, [0]] -> 0
    ways[5, []] -> 10
"""
