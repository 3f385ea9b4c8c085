"""Playing on, turn by turn. A game so far is a list of reports."""

from typelist import Specialization, Template, _, if_, last, not_, push_back

from .boards import is_over, turned
from .turn import game, report
from .variables import Board, Cell, Level, Report, Reports, Seed


class goes_on(Template[Report]):
    """Whether there is more to play after a turn."""


class goes_on_after(Specialization[goes_on[report[Board, _, _, _, _, _]]]):
    type: not_[is_over[Board]]


class next_board(Template[Report]):
    """The board for the player who is to move after a report."""


class next_board_after(Specialization[next_board[report[Board, _, Cell, _, _, _]]]):
    type: if_[Cell, turned[Board], Board]


class continued(Template[Seed, Level, Reports]):
    """The game so far, and the compiler's next turn."""

    type: push_back[game[Seed, Level, next_board[last[Reports]]], Reports]
