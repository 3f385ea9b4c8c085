"""Taking turns in tic-tac-toe. An act is a position to move on, or `nowhere`, which calls a draw.

The draw may be called when `draw_list` decides: no line can be completed any more. Levels 0 to 2 always
call it, as the C++ game does. Level 3 plays on, and so may a person.
"""

from typing import Literal, TypeAlias

from typelist import (
    Data, Specialization, Template, Where, _, case_, contains, false_, if_, iota, list_of, not_, or_,
    same_type, switch_, transform, true_, tuple_, type_list,
)  # fmt: skip

from ...rules import turns
from .board import e, empty_board, is_free, mover, o, win, winners, wins, x
from .moves import nowhere, option
from .turn import decision, do_move, game
from .variables import Act, Board, IsDrawCalled, Level, Pos, Seed, Winners


class table(Data[Board, IsDrawCalled]):
    """The board, and whether a draw has been called on it."""


start: TypeAlias = table[empty_board, false_]


class may_call_draw(Template[Board]):
    """Whether levels 0 to 2 call a draw here. They agree on that, so any of them and any seed will do."""

    type: same_type[option.rule[decision[Literal[0], Literal[2], Board]], Literal["draw"]]


class next_figure(Specialization[turns.next_player[table[Board, _]]]):
    type: if_[same_type[mover[Board], x], turns.first_player, turns.second_player]


class positions_or_draw(Specialization[turns.all_acts[table[_, _]]]):
    type: type_list[nowhere, iota[Literal[9]]]


class free_position_or_draw(Specialization[turns.is_available[table[Board, _], Act]]):
    type: if_[same_type[Act, nowhere], may_call_draw[Board], is_free[Act, Board]]


class after_moving(Specialization[turns.after[table[Board, _], Act]]):
    type: table[do_move[Act, Board], false_]


class after_calling_draw(Specialization[turns.after[table[Board, _], nowhere]]):
    type: table[Board, true_]


class three_in_a_row_wins(Specialization[turns.verdict[table[Board, IsDrawCalled]]], Where[Winners]):
    type: switch_[
        case_[contains[x, Winners], turns.first_player],
        case_[contains[o, Winners], turns.second_player],
        case_[or_[IsDrawCalled, not_[contains[e, Board]]], turns.drawn],
    ]
    Winners: winners[Board]


class complete_lines(Specialization[turns.winning_lines[table[Board, _]]]):
    type: transform[wins[Board], win.positions]


class reply_to_board(Specialization[turns.reply_at[Seed, Level, table[Board, _]]]):
    type: game[Seed, Level, Board]


class position_of_reply(Specialization[turns.acts_in[table[_, _], tuple_[Pos, _, _]]]):
    type: list_of[Pos]
