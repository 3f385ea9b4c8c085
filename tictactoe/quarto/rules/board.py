"""The board, a list of sixteen pieces or `none`s, and what can be read off it."""

from typing import Literal

from typelist import (
    Accessor, Data, Template, Where, _1, _2, accumulate, and_, bit_and, bit_count, bit_not, bit_xor, case_,
    contains, if_, length, modulus, not_, select, switch_, type_at, type_list,
)  # fmt: skip

from ...rules.turns import drawn, first_player, second_player
from ...rules.variables import Board, Cells, Count, Empty, Hand, Line, Lines, Record, Squares, Stash, Tally
from .lines import lines, tally_by
from .pieces import all_traits, is_none, traits
from .sets import everything, members, set_where


class empty_cells(Template[Board]):
    """The set of the cells that hold no piece."""

    type: set_where[is_none[type_at[_1, Board]]]


class stash(Template[Board, Hand]):
    """The set of the pieces that are left to give."""

    type: set_where[not_[contains[_1, type_list[Hand, Board]]]]


class shared_traits(Template[Line, Board], Where[Cells]):
    """What the pieces on a line have in common."""

    type: accumulate[members[Cells], all_traits, bit_and[_1, traits[type_at[_2, Board]]]]
    Cells: bit_and[Line, bit_not[empty_cells[Board]]]


class won_lines(Template[Squares, Board]):
    """The lines of four pieces that share a trait."""

    type: select[lines[Squares], and_[not_[bit_and[_1, empty_cells[Board]]], shared_traits[_1, Board]]]


class placer(Template[Count]):
    """The player who places piece number `Count`. The first turn only gives, so the second player starts."""

    type: if_[modulus[Count, Literal[2]], second_player, first_player]


class last_to_place(Template[Board]):
    """On an empty board, the first player."""

    type: placer[bit_count[bit_xor[everything, empty_cells[Board]]]]


class outcome(Template[Squares, Board]):
    """The player who has won, or `drawn`; `none` while the game goes on. Only this says who wins."""

    type: switch_[
        case_[length[won_lines[Squares, Board]], last_to_place[Board]], case_[not_[empty_cells[Board]], drawn]
    ]


class state(Data[Lines, Empty, Stash, Tally, Hand]):
    """All that matters for the rest of a game: the lines, two sets, the tally, and the piece to place.

    It forgets which piece is where, so many boards are one state, and the search meets it once.
    """

    class lines(Accessor[Record]): ...

    class empty(Accessor[Record]): ...

    class stash(Accessor[Record]): ...

    class hand(Accessor[Record]): ...


class state_of(Template[Squares, Board, Hand], Where[Tally, Lines]):
    """The state of a position."""

    type: state[Lines, empty_cells[Board], stash[Board, Hand], Tally, Hand]
    Tally: tally_by[Lines, shared_traits[_1, Board]]
    Lines: lines[Squares]
