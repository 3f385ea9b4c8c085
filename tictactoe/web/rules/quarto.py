"""Quarto, act by act. Between placing and giving the hand is empty, which no whole turn leaves it."""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    case_,
    count,
    default_,
    empty_list,
    erase_if,
    head,
    length,
    not_,
    set_at,
    switch_,
    tuple_,
)

from ...quarto.rules.board import empty_cells, last_to_place, outcome, stash, state_of, winning_line
from ...quarto.rules.lines import lines
from ...quarto.rules.moves import winning_moves
from ...quarto.rules.pieces import is_none, none
from ...quarto.rules.sets import members

Act = TypeVar("Act")
Board = TypeVar("Board")
Hand = TypeVar("Hand")
Squares = TypeVar("Squares")
Table = TypeVar("Table")

act_count: TypeAlias = Literal[16]


class table(Data[Squares, Board, Hand]):
    """A position, at the start of a turn or in the middle of one."""


class acts(Template[Table]):
    """The pieces that may be given or, with one in hand, the cells that may take it."""


class acts_at_table(Specialization[acts[table[Squares, Board, Hand]]]):
    type: switch_[
        case_[not_[is_none[outcome[lines[Squares], Board]]], empty_list],
        case_[is_none[Hand], members[stash[Board, Hand]]],
        default_[members[empty_cells[Board]]],
    ]


class allows(Template[Table, Act]):
    """Whether the act may be done."""

    type: count[Act, acts[Table]]


class after(Template[Table, Act]):
    """The table that an act leaves."""


class after_placing(Specialization[after[table[Squares, Board, Hand], Act]]):
    type: table[Squares, set_at[Act, Hand, Board], none]


class after_giving(Specialization[after[table[Squares, Board, none], Act]]):
    type: table[Squares, Board, Act]


class to_act(Template[Table]):
    """The player whose turn it is, while the game goes on. Whoever has placed a piece gives the next."""

    type: "to_act[after[Table, head[acts[Table]]]]"


class to_give(Specialization[to_act[table[_, Board, none]]]):
    type: last_to_place[Board]


class survey(Template[Table]):
    """`tuple_[board, hand, stash, outcome, winning line]`."""


class survey_of_table(Specialization[survey[table[Squares, Board, Hand]]]):
    type: tuple_[
        Board,
        Hand,
        members[stash[Board, Hand]],
        outcome[lines[Squares], Board],
        winning_line[lines[Squares], Board],
    ]


class harmless_gifts(Template[Table]):
    """When a piece is to be given, those that cannot win at once."""

    type: empty_list


class harmless_gifts_now(Specialization[harmless_gifts[table[Squares, Board, none]]]):
    type: erase_if[
        acts[table[Squares, Board, none]],
        length[winning_moves[lines[Squares], state_of[lines[Squares], Board, _1]]],
    ]
