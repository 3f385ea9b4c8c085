"""Any game, as the selective search sees it.

That search has the players take turns. So when one acts twice in a row, the other passes in between.
"""

from typing import Literal, TypeAlias

from typelist import (
    Data, Function, Template, Where, _1, _2, apply, case_, dec, default_, empty_list, empty_type, enumerate_,
    first, if_, in_unit, inc, less, list_of, max_, min_, negate, not_, or_, same_type, second, switch_,
    transform,
)  # fmt: skip

from .selective import deepened, depth_per_round, option, selective_tree, won
from .solving import final_worth
from .turns import after_act, is_over, legal_acts, mover_at, opponent, verdict_at
from .variables import Act, Acts, Index, IsLeaf, Player, Rules, Score, Table, Value, Work

#: The acts after this many are first searched one act less deeply.
trusted_acts: TypeAlias = Literal[3]
most_rounds: TypeAlias = Literal[100]
passing: TypeAlias = option[empty_type, Literal[0], Literal[0]]


class seat(Data[Table, Player]):
    """A table, and the player whose turn the search takes it to be."""


class floor(Template[Rules, Function[Score], seat[Table, Player], IsLeaf], Where[Value], memoised=False):
    type: switch_[
        case_[is_over[Rules, Table], final_worth[verdict_at[Rules, Table], Player]],
        case_[not_[IsLeaf], negate[won]],
        case_[same_type[mover_at[Rules, Table], Player], Value],
        default_[negate[Value]],
    ]
    Value: max_[inc[negate[won]], min_[apply[Score, Table], dec[won]]]


class doubt(Template[Index]):
    """Every act but the first has some doubt, so that a cheaper search must first show it to be better."""

    type: if_[less[Index, trusted_acts], min_[Index, Literal[1]], depth_per_round]


class as_options(Template[Acts]):
    type: transform[enumerate_[Acts], option[second[_1], depth_per_round, doubt[first[_1]]]]


class options(Template[Rules, seat[Table, Player], IsLeaf], memoised=False):
    type: switch_[
        case_[or_[IsLeaf, is_over[Rules, Table]], empty_list],
        case_[same_type[mover_at[Rules, Table], Player], as_options[legal_acts[Rules, Table]]],
        default_[list_of[passing]],
    ]


class played(Template[Rules, seat[Table, Player], Act], memoised=False):
    type: seat[if_[same_type[Act, empty_type], Table, after_act[Rules, Table, Act]], opponent[Player]]


class looked_ahead(Template[Rules, Function[Score], Table, Acts, Work]):
    """The search's `progress` among these acts, once it has visited `Work` tables or seen the end."""

    type: in_unit[
        deepened[
            selective_tree[floor[Rules, Score, _1, _2], options[Rules, _1, _2], played[Rules, _1, _2]],
            seat[Table, mover_at[Rules, Table]],
            as_options[Acts],
            Work,
            most_rounds,
        ]
    ]
