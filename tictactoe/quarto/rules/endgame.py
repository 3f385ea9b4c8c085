"""Perfect play, by searching to the end of the game.

Only safe gifts are tried, since any other loses at once. So nobody in the search ever completes
a line: the loser is the player who is left with no safe move.
"""

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Specialization, Template, Where, _1, _2, and_, bit_count, empty_list, false_, if_, length,
    less_equal, max_, merge, minus, or_, true_, type_list,
)  # fmt: skip

from ...rules.search import best_among, game_tree, search, unlimited
from .board import state
from .moves import after, free_cells, moves_giving, safe_gifts
from .variables import Cell, Cells, Depth, Gifts, IsStuck, Moves, Option, Options, Other, Record, State

loss: TypeAlias = Literal[-1]
draw: TypeAlias = Literal[0]
win: TypeAlias = Literal[1]

#: With this many empty cells, any safe move draws, so the search need not look further.
last_cells: TypeAlias = Literal[2]


class option(Data[Cell, Gifts]):
    """A cell, and the set of the gifts that are safe after it."""

    class gifts(Accessor[Record]): ...


class ranked(Template[Option, Options], memoised=False):
    """The options with one more, still in order of how few safe gifts they leave."""

    type: type_list[Option]


class ranked_among_others(Specialization[ranked[Option, type_list[Other, Options]]]):
    type: if_[
        less_equal[bit_count[option.gifts[Option]], bit_count[option.gifts[Other]]],
        type_list[Option, type_list[Other, Options]],
        type_list[Other, ranked[Option, Options]],
    ]


class options(Template[State, Cells, Options], memoised=False):
    """`Options`, and each of these cells that leaves a safe gift."""

    type: Options


class options_from_cell(Specialization[options[State, type_list[Cell, Cells], Options]], Where[Gifts]):
    type: options[State, Cells, if_[Gifts, ranked[option[Cell, Gifts], Options], Options]]
    Gifts: safe_gifts[State, Cell]


class moves_in(Template[Options]):
    """Options as moves, one for each gift."""

    type: empty_list


class moves_in_first_option(Specialization[moves_in[type_list[option[Cell, Gifts], Options]]]):
    type: merge[moves_giving[Cell, Gifts], moves_in[Options]]


class forcing_first(Template[State, Cells], memoised=False):
    """The safe moves. Few safe gifts for us are few for the opponent too: a small tree, and often a win."""

    type: moves_in[options[State, Cells, empty_list]]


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


class safe_play(game_tree[forcing_first[_1, free_cells[_1]], after[_1, _2], score[_1, _2]]):
    """Quarto as the search sees it."""


class moves_to_end(Template[State]):
    """How many moves ahead a search must look to be exact."""

    type: max_[minus[length[free_cells[State]], last_cells], Literal[0]]


class solve(Template[State, Moves]):
    """The first of the best of these safe moves, `found` to be a loss, a draw or a win.

    No value lies outside the window from `loss` to `win`, so the search stops at the first win.
    """

    type: best_among[search[safe_play, moves_to_end[State], loss, win, unlimited], State, Moves]
