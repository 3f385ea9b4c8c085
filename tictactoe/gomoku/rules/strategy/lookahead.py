"""Level 2: the game as alpha-beta sees it."""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Template, Where, _1, bit_or, case_, default_, empty_list, if_, negate, or_, plus, switch_,
)  # fmt: skip

from ....rules.bits import but_first
from ....rules.search import best_among, game_tree, highest, lowest, search, unlimited
from ....rules.selective import won
from ....rules.variables import (
    Block, Cell, Cells, Depth, Lead, Moves, Position, Record, Threes, Tree, Waiting, Win, Won,
)  # fmt: skip
from ..cells import or_else
from ..lines import window_worths
from ..positions import gain, must_block, passed, played
from .candidates import best_cells, next_to_stones, threes
from .fours import defences, is_win, quick_win

#: How many moves are tried at a node below the root.
breadth: TypeAlias = Literal[7]


class node(Data[Position, Lead]):
    """`Lead` is how far the mover is ahead in the worth of the lines, counted from the root."""

    class position(Accessor[Record]): ...


class moves_at(Template[Position], Where[Cells, Threes, Win, Waiting]):
    """No moves if the game is decided; under a threat, the defences; else the cells that make a three."""

    type: if_[
        or_[is_win[quick_win[Position]], but_first[must_block[Position]]],
        empty_list,
        best_cells[window_worths, breadth, Position, Cells],
    ]
    Cells: if_[is_win[Win], defences[Position, Win], or_else[Threes, next_to_stones[Position]]]
    Threes: bit_or[threes[Position], threes[Waiting]]
    Win: quick_win[Waiting]
    Waiting: passed[Position]


class node_after(Template[node[Position, Lead], Cell], memoised=False):
    type: node[played[Position, Cell], negate[plus[Lead, gain[Position, Cell]]]]


class score(Template[node[Position, Lead], Depth], Where[Block, Won], memoised=False):
    """The value of a node at which the search stops."""

    type: switch_[
        case_[is_win[quick_win[Position]], Won],
        case_[but_first[Block], negate[Won]],
        # A four is worth nothing until it is seen what its block brings.
        case_[Block, negate[score[node_after[node[Position, Lead], Block], Depth]]],
        default_[Lead],
    ]
    Block: must_block[Position]
    Won: plus[won, Depth]  # a win is better the sooner it comes


class best_of(Template[Position, Moves, Depth], Where[Tree]):
    """What is `found` about the best of the `Moves`, looking `Depth` moves ahead."""

    type: best_among[search[Tree, Depth, lowest, highest, unlimited], node[Position, Literal[0]], Moves]
    Tree: game_tree[moves_at[node.position[_1]], node_after, score]
