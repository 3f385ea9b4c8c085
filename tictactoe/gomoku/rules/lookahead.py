"""The game as alpha-beta sees it.

A node is `pair[position, lead]`. The lead is how far the mover is ahead in the worth of the lines, counted
from the root, so a move changes it by just its `gain`.
"""

from typing import Literal, TypeAlias

from typelist import (
    Specialization,
    Template,
    Where,
    _1,
    _2,
    case_,
    default_,
    empty_list,
    equal_to,
    first,
    if_,
    negate,
    or_,
    pair,
    plus,
    second,
    switch_,
)

from ...rules.bits import but_first
from ...rules.search import best_move, found, game_tree, highest, lowest, search, unlimited
from ...rules.variables import Best, Game
from .candidates import best_cells, promising
from .fours import defences, is_win, quick_win
from .positions import gain, must_block, passed, played
from .variables import Cell, Depth, Lead, Moves, Node, Position

won: TypeAlias = Literal[1_000_000]
#: How many moves are tried at a node below the root.
breadth: TypeAlias = Literal[7]


class is_decided(Template[Position], memoised=False):
    type: or_[is_win[quick_win[Position]], but_first[must_block[Position]]]


class sensible_cells(Template[Position], memoised=False):
    """Under a threat, only the defences."""

    type: if_[
        is_win[quick_win[passed[Position]]],
        defences[Position, quick_win[passed[Position]]],
        promising[Position],
    ]


class moves_at(Template[Position]):
    type: if_[is_decided[Position], empty_list, best_cells[breadth, Position, sensible_cells[Position]]]


class node_after(Template[Position, Lead, Cell], memoised=False):
    type: pair[played[Position, Cell], negate[plus[Lead, gain[Position, Cell]]]]


class score(Template[Node, Depth], memoised=False):
    """The value of a node at which the search stops. A win is better the sooner it comes."""


class score_of_node(Specialization[score[pair[Position, Lead], Depth]]):
    type: switch_[
        case_[is_win[quick_win[Position]], plus[won, Depth]],
        case_[but_first[must_block[Position]], negate[plus[won, Depth]]],
        # A four is worth nothing until it is seen what its block brings.
        case_[must_block[Position], negate[score[node_after[Position, Lead, must_block[Position]], Depth]]],
        default_[Lead],
    ]


class best_of(Template[Position, Moves, Depth], Where[Best, Game]):
    """`pair[move, value]` for the best of the `Moves`, looking `Depth` moves ahead."""

    type: pair[found.move[Best], found.value[Best]]
    Best: best_move[search[Game, Depth, lowest, highest, unlimited], pair[Position, Literal[0]]]
    Game: game_tree[
        if_[equal_to[_2, Depth], Moves, moves_at[first[_1]]],
        node_after[first[_1], second[_1], _2],
        score[_1, _2],
    ]
