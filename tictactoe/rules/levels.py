"""The levels of a game in one file. They know only its rules, and the `score` and `strategy` it may have."""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Function, Template, Where, _, _1, _2, and_, any_of, apply, case_, dec, default_, divides,
    empty_list, empty_type, equal_to, find_if, first, flat_map, generate, generator, greater, head, if_, inc,
    iota, length, less, list_of, max_, max_element, min_, modulus, not_, or_, outer, pair, plus, rand,
    random_shuffle, same_type, second, select, shuffle, switch_, transform, transform2, tuple_, type_list,
)  # fmt: skip

from .lookahead import looked_ahead
from .matches import most_acts
from .ordering import stirred
from .selective import option, progress
from .solving import outlooks, successors
from .turns import after_act, is_over, legal_acts, mover_at, opponent, rule, turn, verdict_at
from .variables import (
    Act, Acts, Best, Count, Decision, Depth, Game, Keys, Level, Next, Others, Outlooks, Own, Player, Record,
    Roll, Rows, Rules, Safe, Score, Seed, Strategy, Table, Value, Wins, Work,
)  # fmt: skip

levels: TypeAlias = list_of[Literal[0], Literal[1], Literal[2], Literal[3]]
#: A win or a loss is "at once" if it takes one player up to this many acts in a row.
at_once: TypeAlias = Literal[3]


class own_strategy(rule[Literal["strategy"]]):
    """The game's own strategy chose."""


class any_act(rule[Literal["any act"]]):
    """The seed picks among all the legal acts."""


class win(rule[Literal["win"]]):
    """This wins before the opponent acts again."""


class safe_act(rule[Literal["safe act"]]):
    """The seed picks among the acts that do not lose at once."""


class no_safe_act(rule[Literal["no safe act"]]):
    """Every act lets the opponent win at once."""


class search(rule[Literal["search"]]):
    """Alpha-beta looked as far ahead as this level's work allows, and valued this act the most."""


class forced_win(rule[Literal["forced win"]]):
    """Every table that is left was solved, and this is the quickest win."""


class hold_the_draw(rule[Literal["hold the draw"]]):
    """Every table that is left was solved: no act wins by force, and this one cannot lose."""


class play_on(rule[Literal["play on"]]):
    """Every table that is left was solved: each act loses to perfect play, and this one the latest."""


class playable(Data[Rules, Function[Score], Function[Strategy], Work]):
    """A `game_rules`, with the game's `score`, `strategy` and `tables_per_act`."""

    class rules(Accessor[Record]): ...

    class strategy(Accessor[Record]): ...


class usual_work(Template[Rows], Where[Count]):
    """The `tables_per_act` of a game that names none. A table with more cells usually costs more."""

    type: min_[max_[divides[Literal[200_000], inc[Count]], Literal[4_000]], Literal[20_000]]
    Count: length[flat_map[Rows, _1]]


class wins_within(Template[Rules, Player, Table, Depth]):
    """Whether the player has won, or can by up to `Depth` acts in a row."""

    type: or_[
        same_type[verdict_at[Rules, Table], Player],
        and_[
            Depth,
            same_type[turn[Rules, Table], Player],
            any_of[successors[Rules, Table], wins_within[Rules, Player, _1, dec[Depth]]],
        ],
    ]


class winning_acts(Template[Rules, Table, Acts], Where[Player]):
    """The acts that win at once, the quickest first."""

    type: flat_map[
        iota[at_once], select[Acts, wins_within[Rules, Player, after_act[Rules, Table, _1], outer[_1]]]
    ]
    Player: mover_at[Rules, Table]


class loses_within(Template[Rules, Table, Act, Depth]):
    type: wins_within[Rules, opponent[mover_at[Rules, Table]], after_act[Rules, Table, Act], Depth]


class safest(Template[Rules, Table, Acts, Depth], Where[Safe]):
    """The first act that does not lose within `Depth` acts; failing that, the one that loses the latest."""

    type: switch_[
        case_[not_[same_type[Safe, empty_type]], Safe],
        case_[Depth, safest[Rules, Table, Acts, dec[Depth]]],
        default_[head[Acts]],
    ]
    Safe: find_if[Acts, not_[loses_within[Rules, Table, _1, Depth]]]


class searched(Template[playable[Rules, Score, _, Work], Roll, Level, Table], Where[Keys, Acts]):
    """The search prefers the earlier of equal acts. The roll may swap neighbours, so that games differ."""

    type: looked_ahead[
        Rules,
        Score,
        Table,
        shuffle[Acts, Keys],
        if_[equal_to[Level, Literal[2]], divides[Work, Literal[10]], Work],
    ]
    Keys: transform2[
        iota[length[Acts]], generate[length[Acts], generator[Roll, rand]], plus[_1, modulus[_2, Literal[3]]]
    ]
    Acts: legal_acts[Rules, Table]


class known_outlooks(Template[Rules, Level, Table]):
    type: if_[equal_to[Level, Literal[3]], outlooks[Rules, Table], empty_list]


class perfect(Template[pair[Act, Value]]):
    """The act, with the rule that its solved value stands for."""

    type: pair[Act, if_[Value, if_[greater[Value, Literal[0]], forced_win, play_on], hold_the_draw]]


class decision(Template[Game, Roll, Level, Table], Where[Own, Wins, Outlooks, Best, Safe, Acts, Rules]):
    """`pair[act, rule]`, by the first rule that applies at this level."""

    type: switch_[
        case_[not_[same_type[Own, empty_type]], pair[Own, own_strategy]],
        case_[equal_to[Level, Literal[0]], pair[head[Acts], any_act]],
        case_[length[Wins], pair[head[Wins], win]],
        case_[length[Outlooks], perfect[max_element[Outlooks, less[second[_1], second[_2]]]]],
        case_[
            and_[greater[Level, Literal[1]], not_[loses_within[Rules, Table, Best, at_once]]],
            pair[Best, search],
        ],
        default_[pair[Safe, if_[loses_within[Rules, Table, Safe, at_once], no_safe_act, safe_act]]],
    ]
    Own: apply[playable.strategy[Game], Roll, Level, Table]
    Wins: winning_acts[Rules, Table, Acts]
    Outlooks: random_shuffle[Roll, known_outlooks[Rules, Level, Table]]
    Best: option.move[head[progress.options[searched[Game, Roll, Level, Table]]]]
    Safe: safest[Rules, Table, Acts, at_once]
    Acts: random_shuffle[Roll, legal_acts[Rules, Table]]
    Rules: playable.rules[Game]


class roll(Template[Seed, Count]):
    """A number that differs from act to act, although a game has one seed."""

    type: stirred[rand[rand[plus[rand[Seed], Count]]], Literal[0]]


class reply(Template[Game, Seed, Level, Table, Count], Where[Others, Next, Decision, Rules]):
    """`pair[the acts of the rest of this turn, the rule of the first]`, after `Count` acts."""

    type: if_[
        is_over[Rules, Table],
        pair[empty_list, empty_type],
        pair[type_list[first[Decision], Others], second[Decision]],
    ]
    Others: if_[
        and_[same_type[turn[Rules, Next], mover_at[Rules, Table]], less[Count, most_acts]],
        first[reply[Game, Seed, Level, Next, inc[Count]]],
        empty_list,
    ]
    Next: after_act[Rules, Table, first[Decision]]
    Decision: decision[Game, roll[Seed, Count], Level, Table]
    Rules: playable.rules[Game]


class prospect(Template[Rules, Table, Outlooks, Act]):
    type: tuple_[
        Act,
        switch_[
            case_[length[winning_acts[Rules, Table, list_of[Act]]], Literal["wins"]],
            case_[loses_within[Rules, Table, Act, at_once], Literal["loses"]],
            default_[Literal["-"]],
        ],
        transform[select[Outlooks, same_type[first[_1], Act]], second],
    ]


class prospects(Template[Rules, Level, Table]):
    """For `explain`, each act: what it leads to at once, and a list of its worth, if this level knows it."""

    type: transform[legal_acts[Rules, Table], prospect[Rules, Table, known_outlooks[Rules, Level, Table], _1]]
