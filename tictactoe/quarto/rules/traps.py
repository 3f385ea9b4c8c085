"""Level 3's order of moves. Good play mostly draws, so it seeks positions that are easy to get wrong."""

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _, _1, _2, accumulate, bit_and, bit_count, count_if, divides, first, if_, inc, iota,
    length, merge, minus, plus, random_shuffle, second, times,
)  # fmt: skip

from ...rules.ordering import at_most, highest_first
from ...rules.variables import Count, Empty, Lines, Moves, Parts, Roll, State, Tally, Traps
from .board import state
from .endgame import forcing_first
from .lines import lines_lacking
from .moves import after, free_cells
from .proofs import is_refuted

line_length: TypeAlias = Literal[4]

#: Traps are sought after this many moves, in this many replies to each, with this many nodes for a reply.
trap_moves: TypeAlias = Literal[8]
trap_replies: TypeAlias = Literal[16]
trap_nodes: TypeAlias = Literal[100]


class live_traits(Template[Count, state[Lines, Empty, _, Tally, _]]):
    """How many traits could still win, over all the lines that hold `Count` pieces."""

    type: bit_count[bit_and[Tally, lines_lacking[minus[line_length, Count], Lines, Empty]]]


class sharpness(Template[State]):
    """Each trait that could still win on a line scores one more than the number of pieces there."""

    type: accumulate[iota[line_length], Literal[0], plus[_1, times[inc[_2], live_traits[_2, State]]]]


class sharpest_first(Template[Roll, State, Moves]):
    """The moves, by the sharpness of what they leave. The roll breaks ties."""

    type: highest_first[random_shuffle[Roll, Moves], sharpness[after[State, _1]]]


class trap_percent(Template[State], Where[Traps, Moves]):
    """The share of the most forcing safe moves that a short search refutes."""

    type: if_[Traps, divides[times[Literal[100], Traps], length[Moves]], Literal[0]]
    Traps: count_if[Moves, is_refuted[trap_nodes, State, _1]]
    Moves: first[at_most[trap_replies, forcing_first[State, free_cells[State]]]]


class traps_first(Template[State, Moves], Where[Parts]):
    """The moves, with the first few put in order of how often the opponent's reply would lose."""

    type: merge[highest_first[first[Parts], trap_percent[after[State, _1]]], second[Parts]]
    Parts: at_most[trap_moves, Moves]
