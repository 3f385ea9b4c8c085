"""The board, a list of sixteen pieces or `none`s, and what can be read off it."""

from typing import Literal

from typelist import (
    Data,
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    _2,
    accumulate,
    and_,
    bit_and,
    bit_not,
    case_,
    count,
    default_,
    empty_list,
    false_,
    head,
    if_,
    length,
    modulus,
    not_,
    select,
    switch_,
    true_,
    type_at,
    type_list,
)

from .lines import tally_by
from .pieces import all_traits, is_none, none, traits
from .sets import members, set_where, size

Board = TypeVar("Board")
Empty = TypeVar("Empty")
Hand = TypeVar("Hand")
Line = TypeVar("Line")
Lines = TypeVar("Lines")
Stash = TypeVar("Stash")
State = TypeVar("State")
Tally = TypeVar("Tally")


class empty_cells(Template[Board]):
    """The set of the cells that hold no piece."""

    type: set_where[is_none[type_at[_1, Board]]]


class stash(Template[Board, Hand]):
    """The set of the pieces that are left to give."""

    type: set_where[not_[count[_1, type_list[Hand, Board]]]]


class shared_traits(Template[Line, Board]):
    """What the pieces on a line have in common."""

    type: accumulate[
        members[bit_and[Line, bit_not[empty_cells[Board]]]],
        all_traits,
        bit_and[_1, traits[type_at[_2, Board]]],
    ]


class won_lines(Template[Lines, Board]):
    """The lines of four pieces that share a trait."""

    type: select[Lines, and_[not_[bit_and[_1, empty_cells[Board]]], shared_traits[_1, Board]]]


class winning_line(Template[Lines, Board]):
    """The cells of the first line that has won, if any."""

    type: if_[length[won_lines[Lines, Board]], members[head[won_lines[Lines, Board]]], empty_list]


class last_to_place(Template[Board]):
    """The first player only gives at first, so it is the second who places the odd pieces."""

    type: if_[modulus[size[empty_cells[Board]], Literal[2]], Literal["second"], Literal["first"]]


class outcome(Template[Lines, Board]):
    """The player who has won, or "draw"; `none` while the game goes on."""

    type: switch_[
        case_[length[won_lines[Lines, Board]], last_to_place[Board]],
        case_[empty_cells[Board], none],
        default_[Literal["draw"]],
    ]


class state(Data[Empty, Stash, Tally, Hand]):
    """All that matters for the rest of a game: two sets, the tally, and the piece to place.

    It forgets which piece is where, so many boards are one state, and the search meets it once.
    """


class state_of(Template[Lines, Board, Hand]):
    """A position, boiled down."""

    type: state[empty_cells[Board], stash[Board, Hand], tally_by[Lines, shared_traits[_1, Board]], Hand]


class is_first_turn(Template[State], memoised=False):
    """Whether there is nothing to place."""

    type: false_


class nothing_in_hand(Specialization[is_first_turn[state[_, _, _, none]]]):
    type: true_


class is_last_turn(Template[State], memoised=False):
    """Whether there is nothing to give."""

    type: false_


class nothing_in_stash(Specialization[is_last_turn[state[_, Literal[0], _, _]]]):
    type: true_
