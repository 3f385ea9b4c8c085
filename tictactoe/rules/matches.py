"""A match between two levels, in any game: a `for_` over games, and inside it a `for_` over turns."""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Function, Integer, Template, Where, _, _1, and_, apply, case_, count, count_if,
    empty_list, for_, if_, length, less, list_of, match_, minus, not_, pair, plus, rand, reverse, same_type,
    select, tuple_, type_list,
)  # fmt: skip

from .turns import after_acts, first_player, is_over, mover_at, opponent, second_player, verdict_at
from .variables import (
    Acts, ActsIn, AsFirst, AsSecond, Count, End, First, Game, Games, Guest, Host, Level, Losses, Played,
    Record, Records, Reply, ReplyAt, Rules, Second, Seed, Series, Side, Start, Table, Tables, Turns, Verdict,
    Wins,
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


class duel(Template[Game, First, Second, Seed, Count], Where[End, Rules, Table, Turns]):
    """One game between two levels, as `pair[the verdict, the turns]`. A turn is `pair[acts, reply]`.

    `Count` acts have led to the game's start.
    """

    type: match_[End, case_[stage[Table, _, _, Turns], pair[verdict_at[Rules, Table], reverse[Turns]]]]
    End: for_[
        stage[contest.start[Game], Count, empty_list, empty_list],
        goes_on[Rules, _1],
        next_stage[Game, First, Second, Seed, _1],
    ]
    Rules: contest.rules[Game]


class record(Data[Side, Seed, Played]):
    """A game of the match: the host's side, the seed, and what `duel` gave."""

    class side(Accessor[Record]): ...


class series(Data[Side, Seed, Records]):
    """A match in progress: the host's next side, the next seed, and the records, latest first."""

    class records(Accessor[Series]): ...


class next_game(Template[Game, Host, Guest, series[Side, Seed, Records]], Where[Played]):
    """The series after one more game. The levels take turns to play first."""

    type: series[opponent[Side], rand[Seed], type_list[record[Side, Seed, Played], Records]]
    Played: if_[
        same_type[Side, first_player],
        duel[Game, Host, Guest, Seed, Literal[0]],
        duel[Game, Guest, Host, Seed, Literal[0]],
    ]


class winner(Template[record[_, _, pair[Verdict, _]]]):
    type: Verdict


class score(Template[Records], Where[Wins, Losses]):
    """The host's `tuple_[games, wins, draws, losses]`. A game that was stopped counts as a draw."""

    type: tuple_[length[Records], Wins, minus[length[Records], plus[Wins, Losses]], Losses]
    Wins: count_if[Records, same_type[winner[_1], record.side[_1]]]
    Losses: count_if[Records, same_type[winner[_1], opponent[record.side[_1]]]]


class match(Template[Game, Host, Guest, Integer[Games], Seed], Where[AsFirst, AsSecond, Records, Series]):
    """`pair[the host's score on each side and in all, the records]`. `Host` and `Guest` are levels."""

    type: pair[list_of[score[AsFirst], score[AsSecond], score[Records]], Records]
    AsFirst: select[Records, same_type[record.side[_1], first_player]]
    AsSecond: select[Records, same_type[record.side[_1], second_player]]
    Records: reverse[series.records[Series]]
    Series: for_[
        series[first_player, Seed, empty_list],
        less[length[series.records[_1]], Games],
        next_game[Game, Host, Guest, _1],
    ]
