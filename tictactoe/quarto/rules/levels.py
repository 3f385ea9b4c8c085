"""How each level chooses. A decision is `pair[move, the name of the rule that chose it]`."""

from typing import Literal

from typelist import (
    Integer,
    Specialization,
    Template,
    TypeVar,
    _,
    and_,
    bit_xor,
    case_,
    default_,
    equal_to,
    first,
    length,
    not_,
    pair,
    plus,
    rand,
    second,
    shift_right,
    switch_,
    times,
    type_at,
    type_list_n,
)

from .board import is_first_turn, is_last_turn, state
from .endgame import draw, is_endgame, solve, solve_among, win
from .moves import legal_moves, legal_moves_on, safe_moves, safe_moves_on, winning_moves

Cell = TypeVar("Cell")
Empty = TypeVar("Empty")
Level = TypeVar("Level")
Lines = TypeVar("Lines")
Moves = TypeVar("Moves")
N = TypeVar("N")
Roll = TypeVar("Roll")
Rule = TypeVar("Rule")
Seed = TypeVar("Seed")
Solution = TypeVar("Solution")
Stash = TypeVar("Stash")
State = TypeVar("State")


class levels(type_list_n[Literal[0], Literal[1], Literal[2]]):
    """The levels that `decide` knows."""


class stirred(Template[Roll, N], memoised=False):
    """A new 24-bit roll. `rand` alone is linear, and would give near seeds near moves."""

    type: rand[plus[bit_xor[Roll, shift_right[Roll, Literal[12]]], N]]


class roll(Template[Integer[Seed], State]):
    """A number below 2**24 that differs from turn to turn, although a game has one seed."""


class roll_in_state(Specialization[roll[Seed, state[Empty, Stash, _, _]]]):
    type: stirred[stirred[stirred[rand[Seed], Empty], Stash], Literal[0]]


class by_chance(Template[Rule, Moves, Roll]):
    """The move that the roll falls on."""

    type: pair[type_at[shift_right[times[Roll, length[Moves]], Literal[24]], Moves], Rule]


class by_search(Template[Solution]):
    """The search's move, under a name that says what it foresees."""

    type: pair[
        first[Solution],
        switch_[
            case_[equal_to[second[Solution], win], Literal["forced win"]],
            case_[equal_to[second[Solution], draw], Literal["hold the draw"]],
            default_[Literal["play on"]],
        ],
    ]


class decide(Template[Roll, Level, Lines, State]):
    """The first rule that applies at this level."""

    type: switch_[
        case_[is_first_turn[State], by_chance[Literal["first gift"], legal_moves[Lines, State], Roll]],
        case_[equal_to[Level, Literal[0]], by_chance[Literal["any move"], legal_moves[Lines, State], Roll]],
        case_[
            length[winning_moves[Lines, State]], by_chance[Literal["win"], winning_moves[Lines, State], Roll]
        ],
        case_[is_last_turn[State], by_chance[Literal["last piece"], legal_moves[Lines, State], Roll]],
        case_[
            not_[length[safe_moves[Lines, State]]],
            by_chance[Literal["no safe gift"], legal_moves[Lines, State], Roll],
        ],
        case_[and_[equal_to[Level, Literal[2]], is_endgame[State]], by_search[solve[Lines, State]]],
        default_[by_chance[Literal["safe gift"], safe_moves[Lines, State], Roll]],
    ]


class decide_gift(Template[Roll, Level, Cell, Lines, State]):
    """The same rules, when the piece in hand has gone to `Cell` and only the gift is left to choose."""

    type: switch_[
        case_[
            equal_to[Level, Literal[0]],
            by_chance[Literal["any move"], legal_moves_on[Cell, Lines, State], Roll],
        ],
        case_[
            not_[length[safe_moves_on[Cell, Lines, State]]],
            by_chance[Literal["no safe gift"], legal_moves_on[Cell, Lines, State], Roll],
        ],
        case_[
            and_[equal_to[Level, Literal[2]], is_endgame[State]],
            by_search[solve_among[safe_moves_on[Cell, Lines, State], Lines, State]],
        ],
        default_[by_chance[Literal["safe gift"], safe_moves_on[Cell, Lines, State], Roll]],
    ]
