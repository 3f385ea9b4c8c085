"""Taking turns in tic-tac-toe. An act is a position to move on, or `nowhere`, which calls a draw.

The draw may be called when `draw_list` decides: no line can be completed any more. Levels 0 to 2 always
call it, as the C++ game does. Level 3 plays on, and so may a person.
"""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    case_,
    contains,
    false_,
    first,
    if_,
    iota,
    length,
    list_of,
    not_,
    or_,
    repeat,
    same_type,
    select,
    switch_,
    transform,
    true_,
    type_list,
)

from ...rules import turns
from ...rules.turns import drawn, first_player, second_player
from .board import e, is_free, lines_on, mover, o, owner, winners, x
from .ending import positions_in
from .moves import nowhere
from .turn import decision, do_move, game

Act = TypeVar("Act")
Board = TypeVar("Board")
IsDrawCalled = TypeVar("IsDrawCalled")
Level = TypeVar("Level")
Reply = TypeVar("Reply")
Seed = TypeVar("Seed")


class table(Data[Board, IsDrawCalled]):
    """The board, and whether a draw has been called on it."""


start: TypeAlias = table[repeat[Literal[9], e], false_]


class may_call_draw(Template[Board]):
    """Whether levels 0 to 2 call a draw here. They agree on that, whatever the seed."""

    type: same_type[first[decision[Literal[0], Literal[2], Board]], Literal["draw"]]


class next_figure(Specialization[turns.next_player[table[Board, _]]]):
    type: if_[same_type[mover[Board], x], first_player, second_player]


class positions_or_draw(Specialization[turns.all_acts[table[_, _]]]):
    type: type_list[nowhere, iota[Literal[9]]]


class free_position_or_draw(Specialization[turns.is_available[table[Board, _], Act]]):
    type: if_[same_type[Act, nowhere], may_call_draw[Board], is_free[Act, Board]]


class after_moving(Specialization[turns.after[table[Board, _], Act]]):
    type: table[do_move[Act, Board], false_]


class after_calling_draw(Specialization[turns.after[table[Board, _], nowhere]]):
    type: table[Board, true_]


class three_in_a_row_wins(Specialization[turns.verdict[table[Board, IsDrawCalled]]]):
    type: switch_[
        case_[contains[x, winners[Board]], first_player],
        case_[contains[o, winners[Board]], second_player],
        case_[or_[IsDrawCalled, not_[contains[e, Board]]], drawn],
    ]


class complete_lines(Specialization[turns.winning_lines[table[Board, _]]]):
    type: transform[select[lines_on[Board], length[owner[_1]]], positions_in[_1]]


class reply_to_board(Specialization[turns.reply_at[Seed, Level, table[Board, _]]]):
    type: game[Seed, Level, Board]


class position_of_reply(Specialization[turns.acts_in[table[_, _], Reply]]):
    type: list_of[first[Reply]]
