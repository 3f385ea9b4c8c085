"""Tic-tac-toe under the names that every game defines. An act is a position, or `nowhere` to call a draw.

The draw may be called when `draw_list` decides: no line can be completed any more. Levels 0 to 2 always
call it, as the C++ game does. Level 3 plays on, and so may a person.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, _1, case_, chunks, contains, default_, empty_type, false_, if_, iota, list_of,
    match_, not_, or_, same_type, select, transform, true_, tuple_, type_list,
)  # fmt: skip

from ...rules.turns import drawn, first_player, second_player
from ...rules.variables import Act, Board, IsDrawCalled, Level, Pos, Positions, Seed
from .board import e, empty_board, is_free, mark, mover, o, win, winner, wins, x
from .moves import nowhere, proposal
from .turn import decision, do_move, game


class table(Data[Board, IsDrawCalled]):
    """The board, and whether a draw has been called on it."""


start: TypeAlias = table[empty_board, false_]


class to_move(Template[table[Board, _]]):
    type: if_[same_type[mover[Board], x], first_player, second_player]


class may_call_draw(Template[Board]):
    """Whether levels 0 to 2 call a draw here. They agree on that, so any of them and any seed will do."""

    type: same_type[proposal.rule[decision[Literal[0], Literal[2], Board]], Literal["draw"]]


class acts(Template[table[Board, _]], Where[Positions]):
    type: if_[may_call_draw[Board], type_list[nowhere, Positions], Positions]
    Positions: select[iota[Literal[9]], is_free[_1, Board]]


class after(Template[table[Board, _], Act]):
    type: if_[same_type[Act, nowhere], table[Board, true_], table[do_move[Act, Board], false_]]


class verdict(Template[table[Board, IsDrawCalled]]):
    type: match_[
        winner[Board],
        case_[x, first_player],
        case_[o, second_player],
        default_[if_[or_[IsDrawCalled, not_[contains[e, Board]]], drawn, empty_type]],
    ]


class cells(Template[table[Board, _]]):
    type: chunks[Literal[3], transform[Board, mark]]


class winning_lines(Template[table[Board, _]]):
    type: transform[wins[Board], win.positions]


class reply_at(Template[Seed, Level, table[Board, _]]):
    type: game[Seed, Level, Board]


class acts_in(Template[table[_, _], tuple_[Pos, _, _]]):
    type: list_of[Pos]
