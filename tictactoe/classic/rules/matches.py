"""A match between two levels. A player is a function from a seed and a board to a result of `game`."""

from typelist import (
    Accessor, Data, Function, Integer, Template, Where, _, _1, _2, apply, count_if, dec, empty_list,
    empty_type, if_, lambda_, last, length, list_of, pair, rand, same_type, second, select, tuple_, type_list,
)  # fmt: skip

from ...rules.loops import play_out
from .board import e, empty_board, mover, o, opponent, x
from .ending import goes_on
from .turn import game
from .variables import (
    AsO, AsX, Board, Games, Guest, Host, Level, PlaysO, PlaysX, Record, Records, Rest, Results, Seed, Side,
    Winner,
)  # fmt: skip


class player(Template[Level]):
    """The player of a level."""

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


class series(Template[Function[Host], Function[Guest], Side, Games, Seed], Where[Winner, Results, Rest]):
    """The records of so many games. The host has `Side` in the first, and then the players swap."""

    type: if_[Games, type_list[record[Side, Winner, Seed, Results], Rest], empty_list]
    Winner: second[last[Results]]
    Results: if_[same_type[Side, x], duel[Host, Guest, Seed], duel[Guest, Host, Seed]]
    Rest: "series[Host, Guest, opponent[Side], dec[Games], rand[Seed]]"


class score(Template[Records]):
    """The host's `tuple_[games, wins, draws, losses]`."""

    type: tuple_[
        length[Records],
        count_if[Records, same_type[record.winner[_1], record.side[_1]]],
        count_if[Records, same_type[record.winner[_1], e]],
        count_if[Records, same_type[record.winner[_1], opponent[record.side[_1]]]],
    ]


class match(Template[Host, Guest, Integer[Games], Seed], Where[AsX, AsO, Records]):
    """`pair[the host's score as X, as O and in all, the records]`. `Host` and `Guest` are levels."""

    type: pair[list_of[score[AsX], score[AsO], score[Records]], Records]
    AsX: select[Records, same_type[record.side[_1], x]]
    AsO: select[Records, same_type[record.side[_1], o]]
    Records: series[player[Host], player[Guest], x, Games, Seed]
