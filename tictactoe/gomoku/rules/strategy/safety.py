"""Which moves the searches of levels 2 and 3 may choose from. A filter that leaves none is skipped."""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, and_, bit_and, bit_count, case_, dec, default_, greater, if_, length, not_, or_,
    switch_, true_,
)  # fmt: skip

from ....rules.variables import (
    Cell, Count, Delaying, Fives, IsQuiet, IsThreatened, Lasting, Limit, Moves, Next, OnlyDelays, Parries,
    Position, Seed, Win,
)  # fmt: skip
from ..cells import first_cell
from ..positions import fours, must_block, passed, played, position
from .candidates import first_few, near, ranked
from .fours import any_win, defences, is_win, shortest_win
from .threats import win_by_threats

#: How many moves are examined when the opponent threatens no win by fours.
examined_moves: TypeAlias = Literal[16]
#: How many of those go to level 2's search.
searched_moves: TypeAlias = Literal[10]
#: Under a threat, proving a move safe takes a whole search, so level 2 stops at this many.
enough_safe_moves: TypeAlias = Literal[4]
#: If the opponent has more fours than this, that search is so long that one safe move must do.
many_fours: TypeAlias = Literal[12]


class threatened_win(Template[Position]):
    """The win by fours that the opponent would have if the mover passed."""

    type: shortest_win[passed[Position]]


class is_safe(Template[Position, Cell], Where[IsQuiet]):
    """Whether the move leaves the opponent no win by fours."""

    type: or_[IsQuiet, not_[is_win[any_win[played[Position, Cell]]]]]
    # Only a four can give the opponent a new win; or a stone that turns a four into an overline.
    IsQuiet: not_[
        or_[is_win[any_win[passed[Position]]], bit_and[Cell, fours[Position]], position.exact[Position]]
    ]


class settled(Template[Position], Where[Fives]):
    """The position once the mover has blocked any four, with the same player to move again."""

    type: if_[Fives, passed[played[Position, first_cell[Fives]]], Position]
    Fives: must_block[Position]


class is_lasting(Template[Position, Cell], Where[OnlyDelays, Next]):
    """Whether the move is safe. A four that only delays the opponent's win does not count."""

    type: and_[not_[OnlyDelays], is_safe[Position, Cell]]
    OnlyDelays: and_[is_win[threatened_win[Position]], must_block[Next], is_win[any_win[settled[Next]]]]
    Next: played[Position, Cell]


class safe_from_fours(
    Template[Seed, Position, Limit], Where[Lasting, Delaying, Moves, Count, IsThreatened, Win]
):
    """The best-scoring moves that leave no win by fours; under a threat, no more than `Limit`."""

    type: switch_[case_[length[Lasting], Lasting], case_[length[Delaying], Delaying], default_[Moves]]
    Lasting: first_few[Count, Moves, is_lasting[Position, _1]]
    Delaying: first_few[Count, Moves, is_safe[Position, _1]]
    Moves: ranked[Seed, Position, if_[IsThreatened, defences[Position, Win], near[Position]]]
    Count: switch_[
        case_[not_[IsThreatened], examined_moves],
        case_[greater[bit_count[fours[passed[Position]]], many_fours], Literal[1]],
        default_[Limit],
    ]
    IsThreatened: is_win[Win]
    Win: threatened_win[Position]


class safe_from_threats(Template[Position, Moves, Count], Where[Parries]):
    """Of the `Moves`, those that leave no win of `Count` threats; failing those, no shorter one."""

    type: switch_[
        case_[or_[not_[Count], not_[win_by_threats[passed[Position], Count]]], Moves],
        case_[length[Parries], Parries],
        default_[safe_from_threats[Position, Moves, dec[Count]]],
    ]
    Parries: first_few[enough_safe_moves, Moves, not_[win_by_threats[settled[played[Position, _1]], Count]]]


class safe_moves(Template[Seed, Position, Count], Where[Moves]):
    """The best few moves that give the opponent no win by fours, nor by `Count` threats."""

    type: first_few[searched_moves, safe_from_threats[Position, Moves, Count], true_]
    Moves: safe_from_fours[Seed, Position, enough_safe_moves]
