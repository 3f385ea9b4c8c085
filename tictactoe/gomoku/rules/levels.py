"""How each level decides. A decision is `pair[cell, the name of the rule that chose it]`."""

from typing import Literal, TypeAlias

from typelist import (
    Specialization,
    Template,
    _,
    bit_or,
    case_,
    default_,
    divides,
    first,
    head,
    if_,
    inc,
    list_of,
    modulus,
    pair,
    plus,
    switch_,
)

from .candidates import near, ranked, shuffled
from .fours import is_win, shortest_win
from .lookahead import best_of
from .positions import fives, free, must_block, passed
from .priorities import double_threats, open_fours, stops_of_open_threes
from .safety import safe_moves, threatened_win
from .threats import win_by_threats
from .variables import Cells, Depth, Level, Position, Rule, Seed

#: How many moves ahead alpha-beta looks at level 2.
standard_depth: TypeAlias = Literal[6]


class levels(list_of[Literal[0], Literal[1], Literal[2]]):
    """The levels that `decision` has a case for."""


class best_for(Template[Rule, Seed, Position, Cells], memoised=False):
    """The best-scoring of the cells that a rule offers."""

    type: pair[head[ranked[Seed, Position, Cells]], Rule]


class is_urgent(Template[Position], memoised=False):
    type: bit_or[fives[Position], must_block[Position]]


class urgent_decision(Template[Seed, Position], memoised=False):
    type: if_[
        fives[Position],
        best_for[Literal["five"], Seed, Position, fives[Position]],
        best_for[Literal["block a four"], Seed, Position, must_block[Position]],
    ]


class by_patterns(Template[Seed, Position]):
    type: switch_[
        case_[is_urgent[Position], urgent_decision[Seed, Position]],
        case_[open_fours[Position], best_for[Literal["open four"], Seed, Position, open_fours[Position]]],
        case_[
            stops_of_open_threes[Position],
            best_for[Literal["stop an open three"], Seed, Position, stops_of_open_threes[Position]],
        ],
        case_[
            double_threats[Position],
            best_for[Literal["double threat"], Seed, Position, double_threats[Position]],
        ],
        case_[
            double_threats[passed[Position]],
            best_for[Literal["stop a double threat"], Seed, Position, double_threats[passed[Position]]],
        ],
        default_[best_for[Literal["best score"], Seed, Position, near[Position]]],
    ]


class threats_within(Template[Depth], memoised=False):
    """How many of the opponent's threats in a row are foreseen, when alpha-beta looks `Depth` moves ahead."""

    type: divides[Depth, Literal[2]]


class attack(Template[Position, Depth], memoised=False):
    """The mover's own threats are searched only once, not after each candidate, so they get one more."""

    type: win_by_threats[Position, inc[threats_within[Depth]]]


class searched(Template[Seed, Position, Depth]):
    """`pair[move, value]` for the best of the safe moves."""

    type: best_of[Position, safe_moves[Seed, Position, threats_within[Depth]], Depth]


class by_search(Template[Seed, Position, Depth]):
    type: switch_[
        case_[is_urgent[Position], urgent_decision[Seed, Position]],
        case_[is_win[shortest_win[Position]], pair[head[shortest_win[Position]], Literal["win by fours"]]],
        case_[
            attack[Position, Depth],
            pair[attack[Position, Depth], Literal["win by threats"]],
        ],
        case_[
            is_win[threatened_win[Position]],
            pair[first[searched[Seed, Position, Depth]], Literal["defend against fours"]],
        ],
        default_[pair[first[searched[Seed, Position, Depth]], Literal["search"]]],
    ]


class decision(Template[Seed, Level, Position, Depth]):
    """The decision in a position that has both stones and free cells."""


class at_level_0(Specialization[decision[Seed, Literal[0], Position, _]]):
    # Mixing the stones into the seed keeps one seed from picking the same side of them all game.
    type: pair[
        head[shuffled[plus[Seed, modulus[free[Position], Literal[1_000_003]]], near[Position]]],
        Literal["any near cell"],
    ]


class at_level_1(Specialization[decision[Seed, Literal[1], Position, _]]):
    type: by_patterns[Seed, Position]


class at_level_2(Specialization[decision[Seed, Literal[2], Position, Depth]]):
    type: by_search[Seed, Position, Depth]
