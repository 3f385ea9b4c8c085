"""Playing on, turn by turn, to the end."""

from typelist import Specialization, Template, _, _1, if_, in_unit, not_

from ...rules.loops import play_out
from .boards import is_over, turned
from .turn import game, judged, report
from .variables import Board, Cell, Level, Report, Seed


class goes_on(Template[Report]):
    """Whether there is more to play after a turn."""


class goes_on_after(Specialization[goes_on[report[Board, _, _, _, _, _]]]):
    type: not_[is_over[Board]]


class next_board(Template[Report]):
    """The board for the player who is to move after a report."""


class next_board_after(Specialization[next_board[report[Board, _, Cell, _, _, _]]]):
    type: if_[Cell, turned[Board], Board]


class whole_game(Template[Seed, Level, Board]):
    """The board as it stands, then each reply. Each is a unit, or up to 676 searches would pile up."""

    type: play_out[judged[Board], goes_on[_1], in_unit[game[Seed, Level, next_board[_1]]]]
