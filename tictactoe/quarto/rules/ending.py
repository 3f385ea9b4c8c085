"""Playing a game until it ends."""

from typelist import Specialization, Template, TypeVar, _, _1

from ...rules.loops import play_out
from .pieces import is_none
from .turn import game, reply, standing

Board = TypeVar("Board")
Gift = TypeVar("Gift")
Hand = TypeVar("Hand")
Level = TypeVar("Level")
Outcome = TypeVar("Outcome")
Reply = TypeVar("Reply")
Seed = TypeVar("Seed")
Squares = TypeVar("Squares")


class goes_on(Template[Reply]):
    """Whether there is more to play after a reply."""


class goes_on_with_no_outcome(Specialization[goes_on[reply[_, _, _, _, Outcome, _, _]]]):
    type: is_none[Outcome]


class answer(Template[Seed, Level, Reply]):
    """The reply to a reply."""


class answer_with_gift(Specialization[answer[Seed, Level, reply[_, Gift, _, Board, _, _, Squares]]]):
    type: game[Seed, Level, Squares, Board, Gift]


class whole_game(Template[Seed, Level, Squares, Board, Hand]):
    """The starting position as a reply with no move, then each reply to the one before it."""

    type: play_out[standing[Squares, Board, Hand], goes_on[_1], answer[Seed, Level, _1]]
