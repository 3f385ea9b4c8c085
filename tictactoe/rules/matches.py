"""A match between two levels, in any game: a list of games, each a `for_` over turns."""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Function, Integer, Template, Where, _, _1, _2, and_, apply, case_, count, count_if,
    empty_list, for_, generate, generator, if_, iota, length, less, list_of, match_, minus, modulus, not_,
    pair, plus, rand, reverse, same_type, select, transform2, tuple_, type_list,
)  # fmt: skip

from .turns import after_acts, first_player, is_over, mover_at, opponent, second_player, verdict_at
from .variables import (
    Acts, ActsIn, AsFirst, AsSecond, Count, First, Game, Games, Guest, Host, Level, Losses, Record, Records,
    Reply, ReplyAt, Result, Rules, Second, Seed, Side, Start, Table, Tables, Turns, Verdict, Wins,
)  # fmt: skip

#: A game that may never end is stopped after this many acts, or when a table comes back this often.
most_acts: TypeAlias = Literal[10_000]
most_returns: TypeAlias = Literal[2]


class contest(Data[Rules, Start, Function[ReplyAt], Function[ActsIn]]):
    """A game's rules, a first table, and how the compiler plays.

    `ReplyAt[Seed, Level, Table, Count]` is its reply after `Count` acts, in any form.
    `ActsIn[Table, Reply]` lists the acts of that reply.
    """

    class rules(Accessor[Record]): ...

    class start(Accessor[Record]): ...


class stage(Data[Table, Count, Tables, Turns]):
    """A game in progress: the table after `Count` acts, and the earlier tables and turns, latest first."""


class goes_on(Template[Rules, stage[Table, Count, Tables, _]]):
    type: and_[not_[is_over[Rules, Table]], less[Count, most_acts], less[count[Table, Tables], most_returns]]


class next_stage(
    Template[contest[Rules, _, ReplyAt, ActsIn], First, Second, Seed, stage[Table, Count, Tables, Turns]],
    Where[Acts, Reply, Level],
):
    """The stage after one more turn. `First` and `Second` are the players' levels."""

    type: stage[
        after_acts[Rules, Table, Acts],
        plus[Count, length[Acts]],
        type_list[Table, Tables],
        type_list[pair[Acts, Reply], Turns],
    ]
    Acts: apply[ActsIn, Table, Reply]
    Reply: apply[ReplyAt, Seed, Level, Table, Count]
    Level: if_[same_type[mover_at[Rules, Table], first_player], First, Second]


class duel(Template[Game, First, Second, Seed, Count], Where[Result, Rules, Table, Turns]):
    """One game between two levels, as `pair[the verdict, the turns]`. A turn is `pair[acts, reply]`.

    `Count` acts have led to the game's start.
    """

    type: match_[Result, case_[stage[Table, _, _, Turns], pair[verdict_at[Rules, Table], reverse[Turns]]]]
    Result: for_[
        stage[contest.start[Game], Count, empty_list, empty_list],
        goes_on[Rules, _1],
        next_stage[Game, First, Second, Seed, _1],
    ]
    Rules: contest.rules[Game]


class record(Data[Side, Seed, Result]):
    """A game of the match: the host's side, the seed, and what `duel` gave."""

    class side(Accessor[Record]): ...


class recorded(Template[Game, Host, Guest, Count, Seed]):
    """The game that follows `Count` others. The levels take turns to play first."""

    type: if_[
        modulus[Count, Literal[2]],
        record[second_player, Seed, duel[Game, Guest, Host, Seed, Literal[0]]],
        record[first_player, Seed, duel[Game, Host, Guest, Seed, Literal[0]]],
    ]


class winner(Template[record[_, _, pair[Verdict, _]]]):
    type: Verdict


class score(Template[Records], Where[Wins, Losses]):
    """The host's `tuple_[games, wins, draws, losses]`. A game that was stopped counts as a draw."""

    type: tuple_[length[Records], Wins, minus[length[Records], plus[Wins, Losses]], Losses]
    Wins: count_if[Records, same_type[winner[_1], record.side[_1]]]
    Losses: count_if[Records, same_type[winner[_1], opponent[record.side[_1]]]]


class match(Template[Game, Host, Guest, Integer[Games], Seed], Where[AsFirst, AsSecond, Records]):
    """`pair[the host's score on each side and in all, the records]`. `Host` and `Guest` are levels."""

    type: pair[list_of[score[AsFirst], score[AsSecond], score[Records]], Records]
    AsFirst: select[Records, same_type[record.side[_1], first_player]]
    AsSecond: select[Records, same_type[record.side[_1], second_player]]
    Records: transform2[
        iota[Games], generate[Games, generator[Seed, rand]], recorded[Game, Host, Guest, _1, _2]
    ]
