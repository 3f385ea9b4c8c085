"""Level 3: the game as the selective search sees it.

Forced moves use up little or none of the depth, so forcing lines are followed much further than quiet ones.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Template, Where, _, _1, _2, accumulate, and_, bit_and, bit_count, bit_or, case_, default_,
    divides, empty_list, head, if_, inc, length, list_of, match_, minus, negate, not_, or_, plus, switch_,
    times, type_list,
)  # fmt: skip

from ....rules.bits import but_first
from ....rules.ordering import highest_first
from ....rules.selective import deepened, option, selective_tree, won
from ....rules.variables import (
    Attacks, Best, Block, Cell, Cells, Cost, Counters, Doubt, Exact, Floor, Free, IsLeaf, Later, Lost, Mover,
    Moves, Options, Position, Rank, Ranked, Record, Rest, Rounds, Threats, Tree, Waiter, Win, Wins, Won,
)  # fmt: skip
from ..cells import each_cell, first_cell, no_cells, or_else, union, without
from ..positions import fives, gain_by, must_block, other, own, passed, played, position
from .candidates import best_cells, next_to_stones
from .fours import is_win, win_by_fours
from .prospects import advantage, prospects, prospects_of

#: The depth that a move uses up: a block of a four, a reply to a live three, and any other.
block_cost: TypeAlias = Literal[0]
reply_cost: TypeAlias = Literal[5]
move_cost: TypeAlias = Literal[10]
#: A move's doubt grows with its rank, and with how far its gain is below the best.
doubt_per_rank: TypeAlias = Literal[2]
gain_per_doubt: TypeAlias = Literal[8]
#: How many moves are tried in a position below the root.
most_options: TypeAlias = Literal[10]
#: The longest win by fours that is sought at a leaf.
fours_depth: TypeAlias = Literal[4]
#: How many positions the search for one move may visit.
work_per_move: TypeAlias = Literal[16_000]


class fitted_worths(list_of[Literal[0], Literal[4], Literal[16], Literal[44], Literal[77], Literal[1000]]):
    """Level 3's `window_worths`. Windows with one or two stones count for more."""


class outlook(Data[Floor, Cells, Cost]):
    """What a position is worth to the mover at the least, the cells that may do better, and their cost."""

    class floor(Accessor[Record]): ...


class parries(Template[Position, Wins]):
    """The cells that spoil all the opponent's `Wins`: the winning cell itself, or one of its fives."""

    type: accumulate[
        each_cell[Wins],
        position.free[Position],
        bit_and[_1, bit_or[_2, must_block[played[passed[Position], _2]]]],
    ]


class contested(Template[Mover, Waiter], Where[Attacks], memoised=False):
    """The cells where either player makes a live three or a fork.

    The mover's fours count only if they are forks. Others only push threats past the search's horizon.
    """

    type: union[Attacks, prospects.forks[Mover], prospects.threes[Waiter], prospects.forks[Waiter]]
    Attacks: without[prospects.threes[Mover], prospects.fours[Mover]]


class outlook_in(
    Template[Position, IsLeaf],
    Where[Counters, Lost, Won, Win, Block, Threats, Mover, Waiter, Free, Exact],
):
    """The `outlook` of a position. At a leaf only wins by fours and answers to threats are tried."""

    type: switch_[
        case_[
            or_[fives[Position], and_[not_[Block], prospects.wins[Mover]]], outlook[Won, no_cells, block_cost]
        ],
        case_[Block, outlook[Lost, first_cell[Block], block_cost]],
        case_[and_[IsLeaf, is_win[Win]], outlook[minus[Won, length[Win]], no_cells, block_cost]],
        case_[Threats, outlook[Lost, bit_or[parries[Position, Threats], Counters], reply_cost]],
        case_[or_[IsLeaf, not_[Free]], outlook[advantage[Mover, Waiter], no_cells, move_cost]],
        default_[outlook[Lost, or_else[contested[Mover, Waiter], next_to_stones[Position]], move_cost]],
    ]
    Counters: if_[
        IsLeaf, prospects.four_threes[Mover], bit_and[prospects.fours[Mover], prospects.forks[Mover]]
    ]
    Lost: negate[Won]
    Won: plus[won, bit_count[Free]]  # a win is better the sooner it comes
    Win: win_by_fours[Position, fours_depth, Literal[0]]
    Block: must_block[Position]
    Threats: prospects.wins[Waiter]
    Mover: prospects_of[own[Position], Free, Exact]
    Waiter: prospects_of[other[Position], Free, Exact]
    Free: position.free[Position]
    Exact: position.exact[Position]


class options_among(
    Template[Position, Moves, Cost, Best, Rank], Where[Later, Doubt, Cell, Rest], memoised=False
):
    """An `option` for each of the ranked `Moves`. `Best` is the highest gain."""

    type: match_[
        Moves, case_[type_list[Cell, Rest], type_list[option[Cell, Cost, Doubt], Later]], default_[empty_list]
    ]
    Later: options_among[Position, Rest, Cost, Best, inc[Rank]]
    Doubt: plus[
        times[Rank, doubt_per_rank],
        divides[minus[Best, gain_by[fitted_worths, Position, Cell]], gain_per_doubt],
    ]


class options_for(Template[Position, Moves, Cost], memoised=False):
    type: options_among[Position, Moves, Cost, gain_by[fitted_worths, Position, head[Moves]], Literal[0]]


class options_in(Template[Position, IsLeaf], Where[Ranked, Cells, Cost]):
    type: match_[
        outlook_in[Position, IsLeaf],
        case_[outlook[_, no_cells, _], empty_list],
        case_[
            outlook[_, Cells, Cost], if_[but_first[Cells], Ranked, list_of[option[Cells, Cost, Literal[0]]]]
        ],
    ]
    Ranked: options_for[Position, best_cells[fitted_worths, most_options, Position, Cells], Cost]


class foreseen(Template[Position, Moves, Rounds], Where[Tree, Options]):
    """The `progress` of the search among the `Moves`, when the work or the `Rounds` have run out."""

    type: deepened[Tree, Position, Options, work_per_move, Rounds]
    Options: options_for[Position, highest_first[Moves, gain_by[fitted_worths, Position, _1]], Literal[0]]
    Tree: selective_tree[outlook.floor[outlook_in[_1, _2]], options_in, played]
