"""Wins by continuous fours: every move threatens five, so every reply is forced.

A win is the list of the cells as they are played: a four, its block, and so on. The last item is the set
of cells where five can no longer be stopped. No win is the empty list.

`Depth` counts the attacker's moves, the five included. Most fours in a win are in line with the four
before; going on anywhere else is a jump, and `Jumps` limits those. The search passes bare sets around,
since it visits too many positions to build a record for each.
"""

from typing import Literal, TypeAlias

from typelist import (
    Integer,
    Specialization,
    Template,
    _,
    _1,
    _2,
    accumulate,
    and_,
    bit_and,
    bit_or,
    bit_xor,
    case_,
    dec,
    default_,
    divides,
    empty_list,
    greater,
    greater_equal,
    if_,
    inc,
    length,
    less,
    less_equal,
    min_,
    not_,
    or_,
    switch_,
    type_list,
)

from ...rules.bits import but_first, how_many
from .cells import first_cell, no_cells, without
from .lines import gaps_by
from .patterns import gaps
from .positions import fives, fours, free, must_block, other, own
from .variables import (
    Block,
    Cell,
    Count,
    Counter,
    Depth,
    Fives,
    Fours,
    Free,
    Jumps,
    New,
    Other,
    Own,
    Position,
    Tries,
    Win,
)

#: A search with this `Depth` misses no win as long as it has as many `Jumps`.
full_depth: TypeAlias = Literal[8]
#: With no jumps the search is narrow, and can afford to go further.
quick_depth: TypeAlias = Literal[12]


class is_win(Template[Win], memoised=False):
    type: length[Win]


class moves_in(Template[Win], memoised=False):
    """How many moves the attacker needs."""

    type: inc[divides[length[Win], Literal[2]]]


class win_among(Template[Tries, Own, Other, Free, Fours, Depth, Jumps]):
    """A win that starts on one of the `Tries`. It is memoised, as fours can be played in many orders."""

    type: "first_win[Tries, Own, Other, Free, Fours, Depth, Jumps]"


class first_win(Template[Integer[Tries], Own, Other, Free, Fours, Depth, Jumps], memoised=False):
    type: """switch_[
        case_[not_[Tries], empty_list],
        case_[
            is_win[win_from[first_cell[Tries], Own, Other, Free, Fours, Depth, Jumps]],
            win_from[first_cell[Tries], Own, Other, Free, Fours, Depth, Jumps],
        ],
        default_[first_win[but_first[Tries], Own, Other, Free, Fours, Depth, Jumps]],
    ]"""


class win_from(Template[Cell, Own, Other, Free, Fours, Depth, Jumps], memoised=False):
    """The attacker takes `Cell`."""

    type: """win_after_four[
        Cell, gaps_by[Cell, Literal[4], bit_or[Own, Cell], bit_xor[Free, Cell]],
        bit_or[Own, Cell], Other, bit_xor[Free, Cell], Fours, dec[Depth], Jumps,
    ]"""


class win_after_four(Template[Cell, Fives, Own, Other, Free, Fours, Depth, Jumps], memoised=False):
    """The defender can block one of the `Fives`, but not two."""

    type: """switch_[
        case_[but_first[Fives], type_list[Cell, type_list[Fives]]],
        case_[or_[not_[Fives], less[Depth, Literal[2]]], empty_list],
        default_[preceded[Cell, Fives, win_after_block[
            gaps_by[Fives, Literal[4], bit_or[Other, Fives], bit_xor[Free, Fives]],
            gaps_by[Cell, Literal[3], Own, bit_xor[Free, Fives]],
            Own, bit_or[Other, Fives], bit_xor[Free, Fives], Fours, Depth, Jumps,
        ]]],
    ]"""


class preceded(Template[Cell, Block, Win], memoised=False):
    type: if_[is_win[Win], type_list[Cell, type_list[Block, Win]], empty_list]


class win_after_block(Template[Counter, New, Own, Other, Free, Fours, Depth, Jumps], memoised=False):
    """The block may have made a four that threatens five on `Counter`. The attacker has `New` fours."""

    type: """win_going_on[
        Counter, New, Own, Other, Free, bit_and[bit_or[Fours, New], Free], Depth, Jumps,
    ]"""


class win_going_on(Template[Counter, New, Own, Other, Free, Fours, Depth, Jumps], memoised=False):
    type: switch_[
        case_[but_first[Counter], empty_list],
        case_[Counter, win_among[bit_and[Counter, Fours], Own, Other, Free, Fours, Depth, Jumps]],
        case_[greater_equal[Jumps, Depth], win_among[Fours, Own, Other, Free, Fours, Depth, Jumps]],
        case_[
            and_[New, is_win[win_among[New, Own, Other, Free, Fours, Depth, Jumps]]],
            win_among[New, Own, Other, Free, Fours, Depth, Jumps],
        ],
        case_[Jumps, win_among[Fours, Own, Other, Free, Fours, Depth, dec[Jumps]]],
        default_[empty_list],
    ]


class win_by_fours(Template[Position, Depth, Jumps]):
    """A win for the mover, who must first block any four, and with a four."""

    type: if_[
        fives[Position],
        type_list[fives[Position]],
        win_going_on[
            must_block[Position],
            fours[Position],
            own[Position],
            other[Position],
            free[Position],
            fours[Position],
            Depth,
            Jumps,
        ],
    ]


class quick_win(Template[Position], memoised=False):
    """A win with no jumps: cheap enough to look for at every node of another search."""

    type: win_by_fours[Position, quick_depth, Literal[0]]


class affordable_jumps(Template[Count], memoised=False):
    """With `Count` cells that make a four, the ways to combine them soon outgrow any time limit."""

    type: switch_[
        case_[less_equal[Count, Literal[18]], full_depth],
        case_[less_equal[Count, Literal[24]], Literal[3]],
        case_[less_equal[Count, Literal[36]], Literal[2]],
        default_[Literal[1]],
    ]


class thorough_win(Template[Position, Depth], memoised=False):
    type: win_by_fours[Position, Depth, affordable_jumps[how_many[fours[Position]]]]


class any_win(Template[Position]):
    """A quick win if there is one, or else any of up to `full_depth` moves."""

    type: if_[is_win[quick_win[Position]], quick_win[Position], thorough_win[Position, full_depth]]


class shorter_win(Template[Position, Win], memoised=False):
    type: thorough_win[Position, min_[dec[moves_in[Win]], full_depth]]


class shortened(Template[Position, Win]):
    type: if_[
        and_[greater[moves_in[Win], Literal[2]], is_win[shorter_win[Position, Win]]],
        "shortened[Position, shorter_win[Position, Win]]",
        Win,
    ]


class shortest_win(Template[Position], memoised=False):
    """`any_win`, without the fours that it does not need."""

    type: shortened[Position, any_win[Position]]


# Defending


class blocks_in(Template[Win], memoised=False):
    """The cells that the defender is forced to take."""

    type: no_cells


class blocks_in_longer_win(Specialization[blocks_in[type_list[_, type_list[Block, type_list[Cell, Win]]]]]):
    type: bit_or[Block, blocks_in[type_list[Cell, Win]]]


class defences(Template[Position, Win]):
    """The only moves that can stop the opponent's win: take one of its cells, or answer with a four.

    That four may come now, or be made later by the forced blocks.
    """

    type: if_[
        must_block[Position],
        must_block[Position],
        bit_or[
            accumulate[Win, no_cells, bit_or[_1, _2]],
            gaps[Literal[3], bit_or[own[Position], blocks_in[Win]], without[free[Position], blocks_in[Win]]],
        ],
    ]
