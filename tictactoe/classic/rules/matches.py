"""A match between two levels: a `for_` over games, and inside it the `for_` over moves."""

from typing import Literal

from typelist import (
    Function,
    Integer,
    Specialization,
    Template,
    TypeVar,
    _1,
    _2,
    apply,
    count_if,
    empty_list,
    empty_type,
    first,
    for_,
    if_,
    lambda_,
    last,
    length,
    less,
    list_of,
    modulus,
    pair,
    rand,
    reverse,
    same_type,
    second,
    select,
    third,
    tuple_,
    type_list,
)

from ...rules.loops import play_out
from .board import e, mover, o, opponent, x
from .ending import goes_on
from .turn import game

Games = TypeVar("Games")
Guest = TypeVar("Guest")
Host = TypeVar("Host")
Level = TypeVar("Level")
PlaysO = TypeVar("PlaysO")
PlaysX = TypeVar("PlaysX")
Records = TypeVar("Records")
Results = TypeVar("Results")
Seed = TypeVar("Seed")
Series = TypeVar("Series")
Side = TypeVar("Side")


class player(Template[Level]):
    """Makes a player: the function from a seed and a board to the result of `game`."""

    type: lambda_[game[_1, Level, _2]]


class duel(Template[Function[PlaysX], Function[PlaysO], Seed]):
    """One game between two players, from the empty board, as a list like that of `whole_game`."""

    type: play_out[
        tuple_[empty_type, e, list_of[e, e, e, e, e, e, e, e, e]],
        goes_on[_1],
        if_[same_type[mover[third[_1]], x], apply[PlaysX, Seed, third[_1]], apply[PlaysO, Seed, third[_1]]],
    ]


class record(Template[Side, Seed, Results]):
    """A game as it is kept: `tuple_[the host's figure, the winner, the seed, the results]`."""

    type: tuple_[Side, second[last[Results]], Seed, Results]


class next_game(Template[Function[Host], Function[Guest], Series], memoised=False):
    """Adds a game to `pair[the next seed, the records, latest first]`. The players take turns to be X."""


class play_next_game(Specialization[next_game[Host, Guest, pair[Seed, Records]]]):
    type: pair[
        rand[Seed],
        type_list[
            if_[
                modulus[length[Records], Literal[2]],
                record[o, Seed, duel[Guest, Host, Seed]],
                record[x, Seed, duel[Host, Guest, Seed]],
            ],
            Records,
        ],
    ]


class series(Template[Function[Host], Function[Guest], Integer[Games], Seed]):
    """The record of each game between two players."""

    type: reverse[
        second[for_[pair[Seed, empty_list], less[length[second[_1]], Games], next_game[Host, Guest, _1]]]
    ]


class score(Template[Records]):
    """The host's `tuple_[games, wins, draws, losses]`."""

    type: tuple_[
        length[Records],
        count_if[Records, same_type[second[_1], first[_1]]],
        count_if[Records, same_type[second[_1], e]],
        count_if[Records, same_type[second[_1], opponent[first[_1]]]],
    ]


class scored(Template[Records]):
    """`pair[the host's score as X, as O and in all, the records]`."""

    type: pair[
        list_of[
            score[select[Records, same_type[first[_1], x]]],
            score[select[Records, same_type[first[_1], o]]],
            score[Records],
        ],
        Records,
    ]


class match(Template[Host, Guest, Games, Seed]):
    """The scores and the games of a match between two levels."""

    type: scored[series[player[Host], player[Guest], Games, Seed]]
