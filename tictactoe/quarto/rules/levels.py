"""How each level chooses."""

from typing import Literal, TypeAlias

from typelist import (
    Data, Integer, Template, Where, _, _1, and_, case_, contains, default_, equal_to, fail, find_if, greater,
    head, if_, length, less_equal, match_, not_, rand, shift_right, switch_, times, type_at, type_list_n,
)  # fmt: skip

from ...rules.ordering import stirred
from ...rules.search import found, unlimited
from ...rules.variables import (
    Cells, Count, Empty, IsPerfect, Legal, Level, Move, Moves, Ranked, Roll, Rule, Safe, Seed, Sound, Stash,
    State, Value, Win, Wins,
)  # fmt: skip
from . import rule_names
from .board import state
from .endgame import draw, forcing_first, loss, solve, win
from .moves import free_cells, legal_moves, moves_giving, safe_moves, winning_moves
from .pieces import is_none, none
from .proofs import is_refuted, proven_win
from .traps import sharpest_first, traps_first

#: With this many empty cells or fewer, level 2 is perfect; level 3 is perfect; level 3 searches.
perfect_at_2: TypeAlias = Literal[9]
perfect_at_3: TypeAlias = Literal[10]
searched_at_3: TypeAlias = Literal[12]

#: Level 3's limits on nodes until it is perfect: to seek a win at one depth, and to refute one move.
win_nodes: TypeAlias = Literal[20_000]
refutation_nodes: TypeAlias = Literal[3_000]

roll_bits: TypeAlias = Literal[24]


class levels(type_list_n[Literal[0], Literal[1], Literal[2], Literal[3]]):
    """The levels that `decide` knows."""


class decision(Data[Move, Rule]):
    """A move, and the name of the rule that chose it."""


class roll(Template[Integer[Seed], state[_, Empty, Stash, _, _]]):
    """A number of `roll_bits` bits that differs from turn to turn, although a game has one seed."""

    type: stirred[stirred[stirred[rand[Seed], Empty], Stash], Literal[0]]


class by_chance(Template[Rule, Moves, Roll]):
    """One of the moves, picked by the roll."""

    type: decision[type_at[shift_right[times[Roll, length[Moves]], roll_bits], Moves], Rule]


class by_search(Template[found[Move, Value, _]], Where[Rule]):
    """The search's move, under a name that says what it foresees."""

    type: decision[Move, Rule]
    Rule: match_[
        Value,
        case_[win, rule_names.forced_win],
        case_[draw, rule_names.hold_the_draw],
        case_[loss, rule_names.play_on],
    ]


class strongest(Template[Roll, State, Cells], Where[Win, Sound, Ranked, IsPerfect, Count]):
    """Level 3: a win if it can prove one, or else the trickiest move that it cannot refute."""

    type: switch_[
        case_[greater[Count, searched_at_3], decision[head[Ranked], rule_names.keep_it_sharp]],
        case_[not_[is_none[Win]], decision[Win, rule_names.forced_win]],
        case_[is_none[Sound], decision[head[Ranked], rule_names.play_on]],
        default_[decision[Sound, if_[IsPerfect, rule_names.hold_the_draw, rule_names.keep_it_sharp]]],
    ]
    Win: proven_win[if_[IsPerfect, unlimited, win_nodes], State, Cells]
    Sound: if_[
        IsPerfect,
        find_if[traps_first[State, Ranked], not_[is_refuted[unlimited, State, _1]]],
        find_if[Ranked, not_[is_refuted[refutation_nodes, State, _1]]],
    ]
    Ranked: sharpest_first[Roll, State, safe_moves[State, Cells]]
    IsPerfect: less_equal[Count, perfect_at_3]
    Count: length[free_cells[State]]


class decide(Template[Seed, Level, State, Cells], Where[Roll, Legal, Wins, Safe, Stash]):
    """The `decision` of the first rule that applies at this level. The hand goes to one of `Cells`."""

    type: switch_[
        case_[not_[contains[Level, levels]], fail[Literal["a level is 0, 1, 2 or 3"]]],
        case_[is_none[state.hand[State]], by_chance[rule_names.first_gift, moves_giving[none, Stash], Roll]],
        case_[equal_to[Level, Literal[0]], by_chance[rule_names.any_move, Legal, Roll]],
        case_[length[Wins], by_chance[rule_names.win, Wins, Roll]],
        case_[not_[Stash], by_chance[rule_names.last_piece, Legal, Roll]],
        case_[not_[length[Safe]], by_chance[rule_names.no_safe_gift, Legal, Roll]],
        case_[equal_to[Level, Literal[3]], strongest[Roll, State, Cells]],
        case_[
            and_[equal_to[Level, Literal[2]], less_equal[length[free_cells[State]], perfect_at_2]],
            by_search[solve[State, forcing_first[State, Cells]]],
        ],
        default_[by_chance[rule_names.safe_gift, Safe, Roll]],
    ]
    Roll: roll[Seed, State]
    Legal: legal_moves[State, Cells]
    Wins: winning_moves[State, Cells]
    Safe: safe_moves[State, Cells]
    Stash: state.stash[State]
