"""How a game ends, and playing it until it does."""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    and_,
    case_,
    count,
    empty_list,
    empty_type,
    equal_to,
    first,
    head,
    if_,
    length,
    list_of,
    not_,
    pair,
    push_back,
    same_type,
    second,
    select,
    switch_,
    third,
    tuple_,
)

from ...rules.loops import play_out
from .board import e, line, lines_on, o, owner, winners, x
from .legality import legal
from .moves import nowhere
from .turn import game

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
Board = TypeVar("Board")
Level = TypeVar("Level")
Line = TypeVar("Line")
Result = TypeVar("Result")
Seed = TypeVar("Seed")


class outcome(Template[Result]):
    """Who has won after a result of `game`, or "draw"; `empty_type` while there is more to play."""

    type: switch_[
        case_[same_type[second[Result], x], Literal["x"]],
        case_[same_type[second[Result], o], Literal["o"]],
        case_[same_type[first[Result], nowhere], Literal["draw"]],
        case_[equal_to[count[e, third[Result]], Literal[0]], Literal["draw"]],
    ]


class standing(Template[Board]):
    """A board as a result with no position: nobody has just moved, but somebody may have won."""

    type: tuple_[empty_type, head[push_back[e, winners[legal[Board]]]], Board]


class positions_in(Template[Line]):
    """The positions of a line that is filled in."""


class positions_in_line(Specialization[positions_in[line[pair[A, _], pair[B, _], pair[C, _]]]]):
    type: list_of[A, B, C]


class winning_line(Template[Board]):
    """The positions of the first complete line, or no positions."""

    type: if_[
        length[winners[Board]],
        positions_in[head[select[lines_on[Board], length[owner[_1]]]]],
        empty_list,
    ]


class goes_on(Template[Result]):
    """Whether the result was a move that did not win."""

    type: and_[same_type[second[Result], e], not_[same_type[first[Result], nowhere]]]


class whole_game(Template[Seed, Level, Board]):
    """The starting board as a result with no position, then each reply to the board before it."""

    type: play_out[tuple_[empty_type, e, Board], goes_on[_1], game[Seed, Level, third[_1]]]
