"""How a game ends, and playing it until it does."""

from typing import Literal

from typelist import (
    Template,
    TypeVar,
    _1,
    and_,
    case_,
    count,
    empty_type,
    equal_to,
    first,
    not_,
    same_type,
    second,
    switch_,
    third,
    tuple_,
)

from ...rules.loops import play_out
from .board import e, o, x
from .moves import nowhere
from .turn import game

Board = TypeVar("Board")
Level = TypeVar("Level")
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


class goes_on(Template[Result]):
    """Whether the result was a move that did not win."""

    type: and_[same_type[second[Result], e], not_[same_type[first[Result], nowhere]]]


class whole_game(Template[Seed, Level, Board]):
    """The starting board as a result with no position, then each reply to the board before it."""

    type: play_out[tuple_[empty_type, e, Board], goes_on[_1], game[Seed, Level, third[_1]]]
