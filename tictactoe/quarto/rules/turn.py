"""One turn: choose a move, and make it."""

from typing import Literal

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    count,
    first,
    if_,
    pair,
    same_type,
    set_at,
    static_assert,
)

from .board import outcome, state_of, winning_line
from .legality import fault, fault_at_turn, unless
from .levels import decide, decide_gift, levels, roll
from .lines import lines
from .pieces import is_none, none

Board = TypeVar("Board")
Cell = TypeVar("Cell")
Decision = TypeVar("Decision")
Gift = TypeVar("Gift")
Hand = TypeVar("Hand")
Level = TypeVar("Level")
Line = TypeVar("Line")
Lines = TypeVar("Lines")
Outcome = TypeVar("Outcome")
Rule = TypeVar("Rule")
Seed = TypeVar("Seed")
Squares = TypeVar("Squares")
State = TypeVar("State")


class reply(Data[Cell, Gift, Rule, Board, Outcome, Line, Squares]):
    """A move and the rule that chose it; then the board that it leaves, and how that game stands.

    `Gift` is the next hand. What does not apply is `none`, and `Line` is empty unless it has won.
    """


class replied(Template[Cell, Gift, Rule, Board, Squares]):
    """A reply, with its outcome filled in."""

    type: reply[
        Cell, Gift, Rule, Board, outcome[lines[Squares], Board], winning_line[lines[Squares], Board], Squares
    ]


class standing(Template[Squares, Board, Hand]):
    """A position as it is, as a reply with no move."""

    type: replied[none, Hand, none, unless[fault[Squares, Board, Hand], Board], Squares]


class do_move(Template[Decision, Squares, Board, Hand]):
    """The reply that carries out a decision."""


class place_and_give(Specialization[do_move[pair[pair[Cell, Gift], Rule], Squares, Board, Hand]]):
    type: replied[Cell, Gift, Rule, if_[is_none[Cell], Board, set_at[Cell, Hand, Board]], Squares]


class decision(Template[Seed, Level, Lines, State], memoised=False):
    """What this level does here, with this seed."""

    type: static_assert[
        count[Level, levels], Literal["a level is 0, 1 or 2"], decide[roll[Seed, State], Level, Lines, State]
    ]


class game(Template[Seed, Level, Squares, Board, Hand]):
    """The compiler's `reply`. When the game is over already, it has no cell, gift or rule."""

    type: if_[
        is_none[outcome[lines[Squares], unless[fault_at_turn[Squares, Board, Hand], Board]]],
        do_move[
            decision[Seed, Level, lines[Squares], state_of[lines[Squares], Board, Hand]], Squares, Board, Hand
        ],
        standing[Squares, Board, none],
    ]


class decision_on(Template[Seed, Level, Cell, Lines, State]):
    """A decision that places on `Cell`. If the level would place there itself, it keeps to its gift."""

    type: if_[
        same_type[first[first[decision[Seed, Level, Lines, State]]], Cell],
        decision[Seed, Level, Lines, State],
        decide_gift[roll[Seed, State], Level, Cell, Lines, State],
    ]


class game_from_cell(Template[Seed, Level, Cell, Squares, Board, Hand]):
    """As `game`, in the middle of a turn: the hand has gone to `Cell`, and that did not end the game."""

    type: do_move[
        decision_on[Seed, Level, Cell, lines[Squares], state_of[lines[Squares], Board, Hand]],
        Squares,
        Board,
        Hand,
    ]
