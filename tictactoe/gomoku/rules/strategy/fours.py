"""Wins by continuous fours: every move threatens five, so every reply is forced.

A win is the list of the cells as they are played: a four, its block, and so on. The last item is the set
of cells where five can no longer be stopped. No win is the empty list.

`Depth` counts the attacker's moves, the five included. Most fours in a win are in line with the four
before; going on anywhere else is a jump, and `Jumps` limits those.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Integer, Template, Where, _, accumulate, and_, bit_and, bit_count, bit_or, bit_xor, case_,
    dec, default_, divides, empty_list, false_, greater, greater_equal, if_, length, less, less_equal,
    list_of, match_, min_, not_, one_of, or_, switch_, type_list,
)  # fmt: skip

from ....rules.bits import but_first
from ....rules.variables import (
    Attack, Block, Blockers, Blocks, Cell, Count, Counter, Counters, Depth, Exact, Fives, Fours, Free, Jumps,
    Left, New, Other, Own, Position, Record, Rest, Room, Shorter, Stones, Tries, Win,
)  # fmt: skip
from ..cells import first_cell, no_cells, or_else, without
from ..lines import gaps_by
from ..patterns import gaps
from ..positions import fives, fours, must_block, other, own, position

#: With this `Depth` and as many `Jumps`, the search finds every win of up to that many moves.
full_depth: TypeAlias = Literal[8]
#: With no jumps the search is narrow, and can afford to go further.
quick_depth: TypeAlias = Literal[12]


class attack(Data[Own, Other, Free, Fours, Exact]):
    """As much of a position as this search needs. `Fours` are the attacker's."""

    class fours(Accessor[Record]): ...


class is_win(Template[Win]):
    type: length[Win]


class win_among(Template[Tries, Attack, Depth, Jumps]):
    """A win that starts on one of the `Tries`. It is remembered, as fours can be played in many orders."""

    type: first_win[Tries, Attack, Depth, Jumps]


class first_win(Template[Integer[Tries], Attack, Depth, Jumps], Where[Win], memoised=False):
    type: switch_[
        case_[not_[Tries], empty_list],
        case_[is_win[Win], Win],
        default_[first_win[but_first[Tries], Attack, Depth, Jumps]],
    ]
    Win: win_from[first_cell[Tries], Attack, dec[Depth], Jumps]


class win_from(
    Template[Cell, attack[Own, Other, Free, Fours, Exact], Depth, Jumps],
    Where[Win, Attack, Counter, New, Blockers, Left, Fives, Stones, Room],
    memoised=False,
):
    """The attacker takes `Cell`. The defender can block one of the `Fives`, but not two."""

    type: switch_[
        case_[but_first[Fives], list_of[Cell, Fives]],
        case_[or_[not_[Fives], less[Depth, Literal[2]]], empty_list],
        case_[and_[or_[New, Counter, Jumps], is_win[Win]], type_list[Cell, type_list[Fives, Win]]],
        default_[empty_list],
    ]
    Win: win_after_block[Counter, New, Attack, Depth, Jumps]
    Attack: attack[Stones, Blockers, Left, bit_and[bit_or[Fours, New], Left], Exact]
    Counter: gaps_by[Fives, Literal[4], Blockers, Left, Exact]
    New: gaps_by[Cell, Literal[3], Stones, Left, Exact]
    Blockers: bit_or[Other, Fives]
    Left: bit_xor[Room, Fives]
    Fives: gaps_by[Cell, Literal[4], Stones, Room, Exact]
    Stones: bit_or[Own, Cell]
    Room: bit_xor[Free, Cell]


class win_after_block(Template[Counter, New, Attack, Depth, Jumps], Where[Win, Fours], memoised=False):
    """The rest of a win. The block threatens five on `Counter`; the `New` fours need no jump."""

    type: switch_[
        case_[or_[but_first[Counter], without[Counter, Fours]], empty_list],
        case_[Counter, win_among[Counter, Attack, Depth, Jumps]],
        case_[greater_equal[Jumps, Depth], win_among[Fours, Attack, Depth, Jumps]],
        case_[and_[New, is_win[Win]], Win],
        case_[Jumps, win_among[Fours, Attack, Depth, dec[Jumps]]],
        default_[empty_list],
    ]
    Win: win_among[New, Attack, Depth, Jumps]
    Fours: attack.fours[Attack]


class win_by_fours(Template[Position, Depth, Jumps], Where[Attack, Fives, Fours], memoised=False):
    """A win for the mover. If the opponent has a four, the block must be a four too."""

    type: switch_[
        case_[Fives, list_of[Fives]],
        case_[Fours, win_after_block[must_block[Position], Fours, Attack, Depth, Jumps]],
        default_[empty_list],
    ]
    Attack: attack[own[Position], other[Position], position.free[Position], Fours, position.exact[Position]]
    Fives: fives[Position]
    Fours: fours[Position]


class quick_win(Template[Position], memoised=False):
    """A win with no jumps: cheap enough to look for at every node of another search."""

    type: win_by_fours[Position, quick_depth, Literal[0]]


class thorough_win(Template[Position, Depth], Where[Jumps, Count]):
    """A win with jumps. The more fours the mover has, the fewer jumps it tries, to bound the time."""

    type: win_by_fours[Position, Depth, Jumps]
    Jumps: switch_[
        case_[less_equal[Count, Literal[18]], full_depth],
        case_[less_equal[Count, Literal[24]], Literal[3]],
        case_[less_equal[Count, Literal[36]], Literal[2]],
        default_[Literal[1]],
    ]
    Count: bit_count[fours[Position]]


class any_win(Template[Position], Where[Win]):
    """A quick win if there is one, or else any of up to `full_depth` moves."""

    type: if_[is_win[Win], Win, thorough_win[Position, full_depth]]
    Win: quick_win[Position]


class shortened(Template[Position, Win], Where[Shorter, Count]):
    type: if_[and_[greater[Count, Literal[1]], is_win[Shorter]], shortened[Position, Shorter], Win]
    Shorter: thorough_win[Position, min_[Count, full_depth]]
    Count: divides[length[Win], Literal[2]]  # the fours before the five


class shortest_win(Template[Position]):
    """`any_win`, without the fours that it does not need."""

    type: shortened[Position, any_win[Position]]


class blocks_in(Template[Win], Where[Block, Rest]):
    """The cells that the defender is forced to take."""

    type: match_[
        Win,
        case_[one_of[empty_list, list_of[_], list_of[_, _]], no_cells],
        case_[type_list[_, type_list[Block, Rest]], bit_or[Block, blocks_in[Rest]]],
    ]


class defences(Template[Position, Win], Where[Counters, Blocks]):
    """The only moves that can stop the opponent's win: take one of its cells, or answer with a four.

    That four may come now, or be made later by the forced blocks.
    """

    type: or_else[must_block[Position], bit_or[accumulate[Win, no_cells, bit_or], Counters]]
    # Overlines are ignored here, as the block that makes one may come after the four.
    Counters: gaps[
        Literal[3], bit_or[own[Position], Blocks], without[position.free[Position], Blocks], false_
    ]
    Blocks: blocks_in[Win]
