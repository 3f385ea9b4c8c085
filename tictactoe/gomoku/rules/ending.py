"""Playing on, turn by turn, to the end."""

from typelist import Specialization, Template, _, _1, if_, in_unit, not_

from ...rules.loops import play_out
from .boards import is_over, turned
from .turn import game, reply, standing
from .variables import Board, Cell, Level, Reply, Seed


class goes_on(Template[Reply]):
    """Whether there is more to play after a turn."""


class goes_on_after(Specialization[goes_on[reply[_, _, _, Board, _, _]]]):
    type: not_[is_over[Board]]


class next_board(Template[Reply]):
    """The board for the player who is to move after a reply."""


class next_board_after(Specialization[next_board[reply[Cell, _, _, Board, _, _]]]):
    type: if_[Cell, turned[Board], Board]


class whole_game(Template[Seed, Level, Board]):
    """The board as it stands, then each reply. Each is a unit, or up to 676 searches would pile up."""

    type: play_out[standing[Board], goes_on[_1], in_unit[game[Seed, Level, next_board[_1]]]]
