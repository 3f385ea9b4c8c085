"""Perfect play, by searching to the end of the game.

Only safe gifts are tried, since any other loses at once. So nobody in the search ever completes
a line: the loser is the player who is left with no safe move.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, and_, case_, default_, empty_list, false_, flatten, if_, length, less_equal, list_of,
    match_, max_, minus, or_, true_, type_list,
)  # fmt: skip

from ...rules.search import best_among, game_tree, search, unlimited
from ...rules.variables import (
    Cell, Cells, Depth, Gifts, Group, Groups, IsStuck, Moves, Next, Other, Others, Rest, State,
)  # fmt: skip
from .board import state
from .moves import after, free_cells, moves_giving, safe_gifts

loss: TypeAlias = Literal[-1]
draw: TypeAlias = Literal[0]
win: TypeAlias = Literal[1]

#: With this many empty cells, any safe move draws, so the search need not look further.
last_cells: TypeAlias = Literal[2]


class ranked(Template[Group, Groups], Where[Other, Others], memoised=False):
    """`Groups` with `Group` inserted, so that the shortest is still first."""

    type: match_[
        Groups,
        case_[
            type_list[Other, Others],
            if_[
                less_equal[length[Group], length[Other]],
                type_list[Group, Groups],
                type_list[Other, ranked[Group, Others]],
            ],
        ],
        default_[list_of[Group]],
    ]


class grouped_moves(Template[State, Cells, Groups], Where[Next, Gifts, Cell, Rest], memoised=False):
    """`Groups`, with a group of moves `ranked` into it for each of these cells that leaves a safe gift."""

    type: match_[Cells, case_[type_list[Cell, Rest], grouped_moves[State, Rest, Next]], default_[Groups]]
    Next: if_[Gifts, ranked[moves_giving[Cell, Gifts], Groups], Groups]
    Gifts: safe_gifts[State, Cell]


class forcing_first(Template[State, Cells]):
    """The safe moves. Cells with few safe gifts come first: their trees are small, and they often win."""

    type: flatten[grouped_moves[State, Cells, empty_list]]


class is_stuck(Template[State, Cells], Where[Cell, Rest], memoised=False):
    """Whether none of these cells leaves a safe gift."""

    type: match_[
        Cells,
        case_[type_list[Cell, Rest], if_[safe_gifts[State, Cell], false_, is_stuck[State, Rest]]],
        default_[true_],
    ]


class score(Template[State, Depth], Where[IsStuck], memoised=False):
    """A loss for a player who must give a piece that wins. Any other position counts as a draw."""

    type: if_[and_[state.stash[State], IsStuck], loss, draw]
    # With depth left, the search asks for a score only when there is no safe move.
    IsStuck: or_[Depth, is_stuck[State, free_cells[State]]]


class safe_play(game_tree[grouped_moves[_1, free_cells[_1], empty_list], after, score]):
    """Quarto as the search sees it. The moves are grouped by cell, and it seldom needs a second group."""


class moves_to_end(Template[State]):
    """How many moves ahead a search must look to be exact."""

    type: max_[minus[length[free_cells[State]], last_cells], Literal[0]]


class solve(Template[State, Moves]):
    """The best of these safe moves, as a `found` whose value is `loss`, `draw` or `win`.

    No value lies outside the window from `loss` to `win`, so the search stops at the first win.
    """

    type: best_among[search[safe_play, moves_to_end[State], loss, win, unlimited], State, Moves]
