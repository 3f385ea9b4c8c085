"""Putting moves in order, by a rating or by chance."""

from typing import Literal

from typelist import (
    Function, Template, _1, apply, bit_xor, length, min_, negate, plus, rand, shift_right, shuffle, split,
    transform,
)  # fmt: skip

from .variables import Items, Moves, N, Roll, Score


class highest_first(Template[Moves, Function[Score]]):
    """The moves in order of falling `Score`. Ties keep their order."""

    type: shuffle[Moves, transform[Moves, negate[apply[Score, _1]]]]


class at_most(Template[N, Items]):
    """The first N items and the others, as a pair."""

    type: split[min_[N, length[Items]], Items]


class stirred(Template[Roll, N]):
    """A new roll, with N mixed in. `rand` alone is linear, so close seeds would give close rolls."""

    type: rand[plus[bit_xor[Roll, shift_right[Roll, Literal[12]]], N]]
