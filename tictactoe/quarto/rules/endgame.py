"""Perfect play, by searching to the end of the game.

Only safe gifts are tried, since any other loses at once. So nobody in the search ever completes
a line: the loser is the player who is left with no safe move.
"""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    _1,
    _2,
    empty_list,
    if_,
    length,
    less_equal,
    merge,
    pair,
    type_list,
)

from ...rules.search import best_move, best_or_score, game_tree
from .board import is_last_turn, state
from .moves import free_cells, moves_giving, placed, safe_gifts
from .sets import size, without

Cell = TypeVar("Cell")
Cells = TypeVar("Cells")
Empty = TypeVar("Empty")
Gift = TypeVar("Gift")
Gifts = TypeVar("Gifts")
Hand = TypeVar("Hand")
Lines = TypeVar("Lines")
Move = TypeVar("Move")
Moves = TypeVar("Moves")
Options = TypeVar("Options")
Other = TypeVar("Other")
OtherGifts = TypeVar("OtherGifts")
Stash = TypeVar("Stash")
State = TypeVar("State")
Tally = TypeVar("Tally")

loss: TypeAlias = Literal[-1]
draw: TypeAlias = Literal[0]
win: TypeAlias = Literal[1]

most_cells_searched: TypeAlias = Literal[9]


class option(Data[Cell, Gifts]):
    """A cell, and the set of the gifts that are safe after it."""


class ranked(Template[Cell, Gifts, Options], memoised=False):
    """The options with one more, still in order of how few safe gifts they leave."""

    type: type_list[option[Cell, Gifts]]


class ranked_among_others(Specialization[ranked[Cell, Gifts, type_list[option[Other, OtherGifts], Options]]]):
    type: if_[
        less_equal[size[Gifts], size[OtherGifts]],
        type_list[option[Cell, Gifts], type_list[option[Other, OtherGifts], Options]],
        type_list[option[Other, OtherGifts], ranked[Cell, Gifts, Options]],
    ]


class options(Template[Cells, Lines, State, Options], memoised=False):
    """`Options`, and each of these cells that leaves a safe gift."""

    type: Options


class options_from_cell(Specialization[options[type_list[Cell, Cells], Lines, State, Options]]):
    type: options[
        Cells,
        Lines,
        State,
        if_[safe_gifts[Lines, Cell, State], ranked[Cell, safe_gifts[Lines, Cell, State], Options], Options],
    ]


class spelled_out(Template[Options]):
    """Options as moves, one for each gift."""

    type: empty_list


class first_option_spelled_out(Specialization[spelled_out[type_list[option[Cell, Gifts], Options]]]):
    type: merge[moves_giving[Cell, Gifts], spelled_out[Options]]


class forcing_moves_first(Template[Lines, State], memoised=False):
    """The safe moves. Few safe gifts for us are few for the opponent too: a small tree, and often a win."""

    type: spelled_out[options[free_cells[State], Lines, State, empty_list]]


class after(Template[Lines, State, Move], memoised=False):
    """The state that the opponent gets."""


class after_move(Specialization[after[Lines, state[Empty, Stash, Tally, Hand], pair[Cell, Gift]]]):
    type: state[without[Empty, Cell], without[Stash, Gift], placed[Lines, Cell, Hand, Tally], Gift]


class final_score(Template[State], memoised=False):
    """With no safe move, a player must give a piece that wins, unless there is none left."""

    type: if_[is_last_turn[State], draw, loss]


class is_endgame(Template[State]):
    """Whether so few cells are empty that the search is quick."""

    type: less_equal[length[free_cells[State]], most_cells_searched]


class safe_play(Template[Lines]):
    """Quarto as the search sees it."""

    type: game_tree[forcing_moves_first[Lines, _1], after[Lines, _1, _2], final_score[_1]]


class solve(Template[Lines, State]):
    """`pair[the best safe move, loss, draw or win]`, where the piece in hand cannot win at once.

    No value lies outside the window from `loss` to `win`, so the search stops at the first win.
    """

    type: best_move[safe_play[Lines], State, length[free_cells[State]], loss, win]


class solve_among(Template[Moves, Lines, State]):
    """As `solve`, with a choice of only these safe moves."""

    type: best_or_score[Moves, safe_play[Lines], State, length[free_cells[State]], loss, win]
