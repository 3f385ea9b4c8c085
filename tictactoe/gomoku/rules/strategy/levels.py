"""How each level chooses its move."""

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, case_, default_, divides, equal_to, head, if_, inc, list_of, modulus, plus,
    random_shuffle, switch_,
)  # fmt: skip

from ....rules.search import found
from ....rules.selective import option, progress
from ....rules.variables import (
    Best, Block, Cell, Cells, Count, Depth, Fives, Forks, Fours, Level, Options, Position, Rule, Seed, Stops,
    Threat, Threats, Win,
)  # fmt: skip
from ..cells import each_cell
from ..positions import fives, must_block, passed, position
from . import rule_names
from .candidates import near, ranked
from .foresight import foreseen
from .fours import is_win, shortest_win
from .lookahead import best_of
from .priorities import double_threats, open_fours, stops_of_open_threes
from .safety import safe_from_fours, safe_moves, threatened_win
from .threats import win_by_threats

#: Level 0 adds the free cells, modulo this prime, to the seed, so that each turn has a new shuffle.
mixing_prime: TypeAlias = Literal[1_000_003]
#: How far level 2's alpha-beta looks.
moves_ahead: TypeAlias = Literal[6]
#: How often level 3 may deepen its search. On an open board its work runs out long before.
most_rounds: TypeAlias = Literal[20]
#: How many defences against a win by fours level 3 compares.
compared_defences: TypeAlias = Literal[8]


class levels(list_of[Literal[0], Literal[1], Literal[2], Literal[3]]):
    """The levels that `decided` has a case for."""


class standard_depth(Template[Level]):
    type: if_[equal_to[Level, Literal[3]], most_rounds, moves_ahead]


class decision(Data[Cell, Rule]):
    """A move, and the name of the rule that chose it."""


class best_for(Template[Rule, Seed, Position, Cells]):
    """The best-scoring of the cells that a rule offers."""

    type: decision[head[ranked[Seed, Position, Cells]], Rule]


class by_patterns(Template[Seed, Position], Where[Fours, Stops, Forks, Threats]):
    type: switch_[
        case_[Fours, best_for[rule_names.open_four, Seed, Position, Fours]],
        case_[Stops, best_for[rule_names.stop_an_open_three, Seed, Position, Stops]],
        case_[Forks, best_for[rule_names.double_threat, Seed, Position, Forks]],
        case_[Threats, best_for[rule_names.stop_a_double_threat, Seed, Position, Threats]],
        default_[best_for[rule_names.best_score, Seed, Position, near[Position]]],
    ]
    Fours: open_fours[Position]
    Stops: stops_of_open_threes[Position]
    Forks: double_threats[Position]
    Threats: double_threats[passed[Position]]


class threats_within(Template[Depth]):
    """How many of the opponent's threats in a row are foreseen, when alpha-beta looks `Depth` moves ahead."""

    type: divides[Depth, Literal[2]]


class by_search(Template[Seed, Position, Depth], Where[Threat, Best, Count]):
    type: switch_[
        case_[Threat, decision[Threat, rule_names.win_by_threats]],
        case_[is_win[threatened_win[Position]], decision[Best, rule_names.defend_against_fours]],
        default_[decision[Best, rule_names.search]],
    ]
    # The mover's threats are searched once, not after each candidate, so that search can go one deeper.
    Threat: win_by_threats[Position, inc[Count]]
    Best: found.move[best_of[Position, safe_moves[Seed, Position, Count], Depth]]
    Count: threats_within[Depth]


class deep_search(Template[Seed, Position, Depth]):
    type: foreseen[Position, safe_from_fours[Seed, Position, compared_defences], Depth]


class decided(Template[Seed, Level, Position, Depth], Where[Cells, Options, Fives, Block, Win]):
    """The decision in a position that has both stones and free cells."""

    type: switch_[
        case_[equal_to[Level, Literal[0]], decision[head[Cells], rule_names.any_near_cell]],
        case_[Fives, best_for[rule_names.five, Seed, Position, Fives]],
        case_[Block, best_for[rule_names.block_a_four, Seed, Position, Block]],
        case_[equal_to[Level, Literal[1]], by_patterns[Seed, Position]],
        case_[is_win[Win], decision[head[Win], rule_names.win_by_fours]],
        case_[equal_to[Level, Literal[2]], by_search[Seed, Position, Depth]],
        default_[decision[option.move[head[Options]], rule_names.deep_search]],
    ]
    Cells: random_shuffle[
        plus[Seed, modulus[position.free[Position], mixing_prime]], each_cell[near[Position]]
    ]
    Options: progress.options[deep_search[Seed, Position, Depth]]
    Fives: fives[Position]
    Block: must_block[Position]
    Win: shortest_win[Position]
