"""Perfect play, by searching to the end of the game.

Only safe gifts are tried, since any other loses at once. So nobody in the search ever completes
a line: the loser is the player who is left with no safe move.
"""

from typing import Literal, TypeAlias

from typelist import (
    Specialization, Template, Where, _1, and_, empty_list, false_, flatten, if_, length, less_equal, max_,
    minus, or_, true_, type_list,
)  # fmt: skip

from ...rules.search import best_among, game_tree, search, unlimited
from .board import state
from .moves import after, free_cells, moves_giving, safe_gifts
from .variables import Cell, Cells, Depth, Gifts, Group, Groups, IsStuck, Moves, Other, State

loss: TypeAlias = Literal[-1]
draw: TypeAlias = Literal[0]
win: TypeAlias = Literal[1]

#: With this many empty cells, any safe move draws, so the search need not look further.
last_cells: TypeAlias = Literal[2]


class ranked(Template[Group, Groups], memoised=False):
    """The groups of moves with one more, still with the shortest first."""

    type: type_list[Group]


class ranked_among_others(Specialization[ranked[Group, type_list[Other, Groups]]]):
    type: if_[
        less_equal[length[Group], length[Other]],
        type_list[Group, type_list[Other, Groups]],
        type_list[Other, ranked[Group, Groups]],
    ]


class grouped_moves(Template[State, Cells, Groups], memoised=False):
    """`Groups`, with a group of moves `ranked` into it for each of these cells that leaves a safe gift."""

    type: Groups


class grouped_from_cell(Specialization[grouped_moves[State, type_list[Cell, Cells], Groups]], Where[Gifts]):
    type: grouped_moves[State, Cells, if_[Gifts, ranked[moves_giving[Cell, Gifts], Groups], Groups]]
    Gifts: safe_gifts[State, Cell]


class forcing_first(Template[State, Cells]):
    """The safe moves. Few safe gifts for us are few for the opponent too: a small tree, and often a win."""

    type: flatten[grouped_moves[State, Cells, empty_list]]


class is_stuck(Template[State, Cells], memoised=False):
    """Whether none of these cells leaves a safe gift."""

    type: true_


class is_stuck_from_cell(Specialization[is_stuck[State, type_list[Cell, Cells]]]):
    type: if_[safe_gifts[State, Cell], false_, is_stuck[State, Cells]]


class score(Template[State, Depth], Where[IsStuck], memoised=False):
    """A loss for a player who must give a piece that wins. Any other position counts as a draw."""

    type: if_[and_[state.stash[State], IsStuck], loss, draw]
    # Short of its full depth, the search asks for a score only where there is no safe move.
    IsStuck: or_[Depth, is_stuck[State, free_cells[State]]]


class safe_play(game_tree[grouped_moves[_1, free_cells[_1], empty_list], after, score]):
    """Quarto as the search sees it. The moves stay in groups, since it seldom gets past the first."""


class moves_to_end(Template[State]):
    """How many moves ahead a search must look to be exact."""

    type: max_[minus[length[free_cells[State]], last_cells], Literal[0]]


class solve(Template[State, Moves]):
    """The first of the best of these safe moves, `found` to be a loss, a draw or a win.

    No value lies outside the window from `loss` to `win`, so the search stops at the first win.
    """

    type: best_among[search[safe_play, moves_to_end[State], loss, win, unlimited], State, Moves]
