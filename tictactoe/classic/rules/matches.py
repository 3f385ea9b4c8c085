"""A match between two levels: a `for_` over games, and inside it the `for_` over moves."""

from typelist import (
    Accessor, Data, Function, Integer, Template, Where, _, _1, _2, apply, count_if, empty_list, empty_type,
    for_, if_, lambda_, last, length, less, list_of, pair, rand, reverse, same_type, second, select, tuple_,
    type_list,
)  # fmt: skip

from ...rules.loops import play_out
from .board import e, empty_board, mover, o, opponent, x
from .ending import goes_on
from .turn import game
from .variables import (
    AsO, AsX, Board, Games, Guest, Host, Level, PlaysO, PlaysX, Record, Records, Results, Seed, Series, Side,
    Winner,
)  # fmt: skip


class player(Template[Level]):
    """Makes a player: the function from a seed and a board to the result of `game` at this level."""

    type: lambda_[game[_1, Level, _2]]


class next_result(Template[Function[PlaysX], Function[PlaysO], Seed, tuple_[_, _, Board]]):
    """The reply to a result, by the player whose turn it is."""

    type: apply[if_[same_type[mover[Board], x], PlaysX, PlaysO], Seed, Board]


class duel(Template[Function[PlaysX], Function[PlaysO], Seed]):
    """One game between two players, from the empty board, as a list like that of `whole_game`."""

    type: play_out[tuple_[empty_type, e, empty_board], goes_on, next_result[PlaysX, PlaysO, Seed, _1]]


class record(Data[Side, Winner, Seed, Results]):
    """A game of the match. `Side` is the host's figure."""

    class side(Accessor[Record]): ...

    class winner(Accessor[Record]): ...


class series(Data[Side, Seed, Records]):
    """A match in progress: the host's next figure, the next seed, and the records, latest first."""

    class records(Accessor[Series]): ...


class next_game(
    Template[Function[Host], Function[Guest], series[Side, Seed, Records]], Where[Winner, Results]
):
    """The series after one more game. The players take turns to be X."""

    type: series[opponent[Side], rand[Seed], type_list[record[Side, Winner, Seed, Results], Records]]
    Winner: second[last[Results]]
    Results: if_[same_type[Side, x], duel[Host, Guest, Seed], duel[Guest, Host, Seed]]


class score(Template[Records]):
    """The host's `tuple_[games, wins, draws, losses]`."""

    type: tuple_[
        length[Records],
        count_if[Records, same_type[record.winner[_1], record.side[_1]]],
        count_if[Records, same_type[record.winner[_1], e]],
        count_if[Records, same_type[record.winner[_1], opponent[record.side[_1]]]],
    ]


class match(Template[Host, Guest, Integer[Games], Seed], Where[AsX, AsO, Records, Series]):
    """`pair[the host's score as X, as O and in all, the records]`. `Host` and `Guest` are levels."""

    type: pair[list_of[score[AsX], score[AsO], score[Records]], Records]
    AsX: select[Records, same_type[record.side[_1], x]]
    AsO: select[Records, same_type[record.side[_1], o]]
    Records: reverse[series.records[Series]]
    Series: for_[
        series[x, Seed, empty_list],
        less[length[series.records[_1]], Games],
        next_game[player[Host], player[Guest], _1],
    ]
