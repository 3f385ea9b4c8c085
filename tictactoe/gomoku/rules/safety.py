"""Level 2: which moves the alpha-beta search may choose from. Each filter gives way if it leaves none."""

from typing import Literal, TypeAlias

from typelist import (
    Template,
    _1,
    and_,
    bit_and,
    case_,
    dec,
    default_,
    greater,
    if_,
    length,
    not_,
    or_,
    switch_,
    true_,
)

from ...rules.bits import how_many
from .candidates import first_few, near, ranked
from .cells import first_cell
from .fours import any_win, defences, is_win, shortest_win
from .positions import fours, must_block, passed, played
from .threats import win_by_threats
from .variables import Cell, Count, Moves, Position, Seed

#: How many moves go to the search; and how many are examined to find them, against a win by threats.
searched_moves: TypeAlias = Literal[10]
examined_moves: TypeAlias = Literal[16]
#: Proving a move safe is dear, so a few of them are enough.
enough_safe_moves: TypeAlias = Literal[4]


class threatened_win(Template[Position], memoised=False):
    """The win by fours that the opponent would have if the mover passed."""

    type: shortest_win[passed[Position]]


class is_safe(Template[Position, Cell], memoised=False):
    """Whether the move leaves the opponent no win by fours. A quiet move cannot create one."""

    type: or_[
        not_[or_[is_win[any_win[passed[Position]]], bit_and[Cell, fours[Position]]]],
        not_[is_win[any_win[played[Position, Cell]]]],
    ]


class settled(Template[Position], memoised=False):
    """The position itself; or if the mover must block a four, as if the opponent passed after that."""

    type: if_[must_block[Position], passed[played[Position, first_cell[must_block[Position]]]], Position]


class only_delays(Template[Position, Cell], memoised=False):
    """Whether the move is a four, after whose block the opponent threatens a win by fours, as before."""

    type: and_[
        is_win[threatened_win[Position]],
        must_block[played[Position, Cell]],
        is_win[any_win[settled[played[Position, Cell]]]],
    ]


class relevant_moves(Template[Seed, Position], memoised=False):
    type: ranked[
        Seed,
        Position,
        if_[is_win[threatened_win[Position]], defences[Position, threatened_win[Position]], near[Position]],
    ]


class wanted_moves(Template[Position], memoised=False):
    """Under a threat, each safe move takes a whole search to prove: a long one if there are many fours."""

    type: switch_[
        case_[not_[is_win[threatened_win[Position]]], examined_moves],
        case_[greater[how_many[fours[passed[Position]]], Literal[12]], Literal[1]],
        default_[enough_safe_moves],
    ]


class lasting_moves(Template[Seed, Position]):
    type: first_few[
        wanted_moves[Position],
        relevant_moves[Seed, Position],
        and_[not_[only_delays[Position, _1]], is_safe[Position, _1]],
    ]


class delaying_moves(Template[Seed, Position]):
    type: first_few[wanted_moves[Position], relevant_moves[Seed, Position], is_safe[Position, _1]]


class safe_from_fours(Template[Seed, Position]):
    type: switch_[
        case_[length[lasting_moves[Seed, Position]], lasting_moves[Seed, Position]],
        case_[length[delaying_moves[Seed, Position]], delaying_moves[Seed, Position]],
        default_[relevant_moves[Seed, Position]],
    ]


class safe_from_threats(Template[Position, Moves, Count]):
    """Of the `Moves`, those that leave no win of `Count` threats; failing those, no shorter one."""

    type: switch_[
        case_[or_[not_[Count], not_[win_by_threats[passed[Position], Count]]], Moves],
        case_[length["parries[Position, Moves, Count]"], "parries[Position, Moves, Count]"],
        default_["safe_from_threats[Position, Moves, dec[Count]]"],
    ]


class parries(Template[Position, Moves, Count]):
    type: first_few[enough_safe_moves, Moves, not_[win_by_threats[settled[played[Position, _1]], Count]]]


class safe_moves(Template[Seed, Position, Count]):
    """The best few moves that give the opponent no win by fours, nor by `Count` threats."""

    type: first_few[
        searched_moves, safe_from_threats[Position, safe_from_fours[Seed, Position], Count], true_
    ]
