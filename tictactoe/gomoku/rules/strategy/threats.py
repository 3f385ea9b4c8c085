"""Wins by continuous threats: every move threatens a win by fours, as an open three does.

Unlike a four, such a move leaves a choice of replies, and all of them must lose. A win that is found is
certain; but only the likeliest attacks are tried, so some are missed.

A threat uses two of the `Depth`. Blocking the defender's four uses one.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, all_of, and_, bit_and, bit_or, case_, dec, default_, empty_type, find_if, greater,
    head, if_, less, minus, not_, or_, same_type, switch_, times,
)  # fmt: skip

from ....rules.bits import but_first
from ....rules.variables import (
    Attacks, Block, Cell, Cells, Count, Counters, Depth, Moves, Next, Position, Shorter, Threat, Tries, Win,
)  # fmt: skip
from ..cells import each_cell, first_cell, no_cells, without
from ..lines import gaps_by, window_worths
from ..positions import fours, must_block, other, passed, played, position
from .candidates import best_cells, threes
from .fours import defences, is_win, quick_win

#: How many attacks are tried on the first move, and on each later one.
first_attacks: TypeAlias = Literal[12]
later_attacks: TypeAlias = Literal[5]


class winning_threat(Template[Position, Tries, Count, Depth], Where[Threat, Win, Block, Moves]):
    """The move that wins, among the `Count` best of the `Tries`; or no cell."""

    type: switch_[
        case_[is_win[Win], first_cell[head[Win]]],
        case_[or_[less[Depth, Literal[1]], but_first[Block]], no_cells],
        case_[Block, if_[is_unanswerable[Position, Block, Tries, dec[Depth]], Block, no_cells]],
        case_[less[Depth, Literal[2]], no_cells],
        default_[if_[same_type[Threat, empty_type], no_cells, Threat]],
    ]
    Threat: find_if[Moves, is_unanswerable[Position, _1, no_cells, minus[Depth, Literal[2]]]]
    Win: quick_win[Position]
    Block: must_block[Position]
    Moves: best_cells[window_worths, Count, Position, bit_and[Tries, position.free[Position]]]


class is_unanswerable(
    Template[Position, Cell, Tries, Depth], Where[Attacks, Cells, Counters, Win, Next], memoised=False
):
    """Whether a move makes a threat, the opponent cannot strike first, and every defence loses."""

    type: and_[
        is_win[Win],
        not_[is_win[quick_win[Next]]],
        each_loses[Next, without[Cells, Counters], Attacks, Depth],
        each_loses[Next, bit_and[Cells, Counters], Attacks, Depth],  # last, as fours seldom save the game
    ]
    # The threes and fours in line with the move join the `Tries` for the next threat.
    Attacks: bit_or[Tries, gaps_by[Cell, Literal[2], other[Next], position.free[Next], position.exact[Next]]]
    Cells: defences[Next, Win]
    Counters: fours[Next]
    Win: quick_win[passed[Next]]
    Next: played[Position, Cell]


class each_loses(Template[Position, Cells, Tries, Depth], memoised=False):
    type: all_of[each_cell[Cells], winning_threat[played[Position, _1], Tries, later_attacks, Depth]]


class win_by_threats(Template[Position, Count], Where[Shorter]):
    """The first move of the shortest win found that takes up to `Count` threats; or no cell."""

    type: if_[
        and_[greater[Count, Literal[1]], Shorter],
        Shorter,
        winning_threat[Position, threes[Position], first_attacks, times[Count, Literal[2]]],
    ]
    Shorter: win_by_threats[Position, dec[Count]]
