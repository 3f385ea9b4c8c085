"""A board as the players see it, and how a game ends."""

from typing import Literal, TypeAlias

from typelist import (
    Data, Template, Where, _, bit_count, bit_or, case_, default_, empty_type, false_, if_, int_, less, match_,
    not_, same_type, switch_, true_,
)  # fmt: skip

from ...rules.variables import Board, Cell, Exact, Free, Grid, Other, Own, Size
from .cells import square, without
from .patterns import winning_row
from .positions import position, side_of

smallest_size: TypeAlias = Literal[5]
largest_size: TypeAlias = Literal[26]


class board(Data[Grid, Own, Other]):
    """A square board, with one player's stones and the opponent's. Except in a reply, `Own` is to move.

    `Grid` is the size, as in `board[20, Own, Other]`, or that in `exactly_five`.
    """


class exactly_five(Data[Size]):
    """A grid on which an overline, a row of six or more, does not win."""


class size_of(Template[Grid], Where[Size]):
    type: match_[Grid, case_[exactly_five[Size], Size], default_[Grid]]


class is_exact(Template[Grid]):
    type: match_[Grid, case_[exactly_five[_], true_], default_[false_]]


class free_cells(Template[board[Grid, Own, Other]]):
    type: without[square[size_of[Grid]], bit_or[Own, Other]]


class position_on(Template[board[Grid, Own, Other]], Where[Free, Exact]):
    """The board, ready to be searched. This is the only time that all of its lines are looked at."""

    type: position[side_of[Own, Free, Exact], side_of[Other, Free, Exact], Free, Exact]
    Free: free_cells[board[Grid, Own, Other]]
    Exact: int_[is_exact[Grid]]  # the garbage collector skips memo keys that hold only integers


class turned(Template[board[Grid, Own, Other]]):
    """The board as the opponent sees it."""

    type: board[Grid, Other, Own]


class with_stone(Template[board[Grid, Own, Other], Cell]):
    type: board[Grid, bit_or[Own, Cell], Other]


class figure_to_move(Template[board[_, Own, Other]]):
    """X moves first, so O is to move when it has fewer stones."""

    type: if_[less[bit_count[Own], bit_count[Other]], Literal["O"], Literal["X"]]


class own_row(Template[board[Grid, Own, _]]):
    """The winning row of the `Own` stones, if they have one."""

    type: winning_row[Own, is_exact[Grid]]


class outcome(Template[Board]):
    """How the game has ended for `Own`: "win", "loss" or "draw"; `empty_type` while it goes on.

    Only this says who wins.
    """

    type: switch_[
        case_[own_row[Board], Literal["win"]],
        case_[own_row[turned[Board]], Literal["loss"]],
        case_[not_[free_cells[Board]], Literal["draw"]],
    ]


class is_over(Template[Board]):
    type: not_[same_type[outcome[Board], empty_type]]


class winning_line(Template[Board]):
    type: bit_or[own_row[Board], own_row[turned[Board]]]
