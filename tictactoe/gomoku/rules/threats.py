"""Wins by continuous threats: every move threatens a win by fours, as an open three does.

Unlike a four, such a move leaves a choice of replies, and all of them must lose. A win that is found is
certain; but only the likeliest attacks are tried, so some are missed.

A threat uses two of the `Depth`. Blocking the defender's four uses one.
"""

from typing import Literal, TypeAlias

from typelist import (
    Specialization,
    Template,
    and_,
    bit_and,
    bit_or,
    case_,
    dec,
    default_,
    false_,
    greater,
    head,
    if_,
    less,
    minus,
    not_,
    or_,
    switch_,
    times,
    true_,
    type_list,
)

from ...rules.bits import but_first
from .candidates import best_cells, threes
from .cells import first_cell, no_cells, without
from .fours import defences, is_win, quick_win
from .lines import gaps_by
from .positions import fours, free, must_block, other, passed, played
from .variables import Cell, Cells, Count, Depth, Moves, Position, Tries

#: How many attacks are tried on the first move, and on each later one.
first_attacks: TypeAlias = Literal[12]
later_attacks: TypeAlias = Literal[5]


class winning_threat(Template[Position, Tries, Count, Depth]):
    """The move that wins, among the `Count` best of the `Tries`; or no cell."""

    type: """switch_[
        case_[is_win[quick_win[Position]], first_cell[head[quick_win[Position]]]],
        case_[or_[less[Depth, Literal[1]], but_first[must_block[Position]]], no_cells],
        case_[must_block[Position], if_winning[Position, must_block[Position], Tries, dec[Depth]]],
        case_[less[Depth, Literal[2]], no_cells],
        default_[first_winning[
            Position, best_cells[Count, Position, bit_and[Tries, free[Position]]], minus[Depth, Literal[2]],
        ]],
    ]"""


class first_winning(Template[Position, Moves, Depth], memoised=False):
    type: no_cells


class first_winning_of_some(Specialization[first_winning[Position, type_list[Cell, Moves], Depth]]):
    type: if_["if_winning[Position, Cell, no_cells, Depth]", Cell, first_winning[Position, Moves, Depth]]


class next_attacks(Template[Position, Cell], memoised=False):
    """The threes and fours in line with the stone that the opponent has just put on `Cell`."""

    type: gaps_by[Cell, Literal[2], other[Position], free[Position]]


class if_winning(Template[Position, Cell, Tries, Depth], memoised=False):
    """`Cell`, if it makes a threat that has no answer. The `Tries` stay on offer for the next one."""

    type: if_[
        "is_lost[played[Position, Cell], bit_or[Tries, next_attacks[played[Position, Cell], Cell]], Depth]",
        Cell,
        no_cells,
    ]


class is_lost(Template[Position, Tries, Depth], memoised=False):
    """Whether the mover is under a threat, cannot strike first, and loses after every defence."""

    type: """and_[
        is_win[quick_win[passed[Position]]],
        not_[is_win[quick_win[Position]]],
        all_lose[Position, defences[Position, quick_win[passed[Position]]], Tries, Depth],
    ]"""


class all_lose(Template[Position, Cells, Tries, Depth], memoised=False):
    """Fours are tried last: they seldom do more than put off the loss."""

    type: """and_[
        each_loses[Position, without[Cells, fours[Position]], Tries, Depth],
        each_loses[Position, bit_and[Cells, fours[Position]], Tries, Depth],
    ]"""


class each_loses(Template[Position, Cells, Tries, Depth], memoised=False):
    type: switch_[
        case_[not_[Cells], true_],
        case_[
            winning_threat[played[Position, first_cell[Cells]], Tries, later_attacks, Depth],
            "each_loses[Position, but_first[Cells], Tries, Depth]",
        ],
        default_[false_],
    ]


class win_by_threats(Template[Position, Count]):
    """The first move of the shortest win found that takes up to `Count` threats; or no cell."""

    type: if_[
        and_[greater[Count, Literal[1]], "win_by_threats[Position, dec[Count]]"],
        "win_by_threats[Position, dec[Count]]",
        winning_threat[Position, threes[Position], first_attacks, times[Count, Literal[2]]],
    ]
