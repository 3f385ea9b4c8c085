"""Playing on, turn by turn, to the end."""

from typelist import Template, _, _1, if_, in_unit, not_

from ...rules.loops import play_out
from .boards import is_over, turned
from .turn import game, reply, standing
from .variables import Board, Cell, Level, Seed


class next_board(Template[reply[Cell, _, _, Board, _, _]]):
    """The board for the player who is to move after a reply."""

    type: if_[Cell, turned[Board], Board]


class whole_game(Template[Seed, Level, Board]):
    """The board as it stands, then each reply. Each is a unit, or up to 676 searches would pile up."""

    type: play_out[standing[Board], not_[is_over[next_board[_1]]], in_unit[game[Seed, Level, next_board[_1]]]]
