"""Iterative deepening: the same search again and again, each time further ahead."""

from __future__ import annotations

from typelist import (
    Template, Where, _1, case_, default_, erase_if, if_, match_, or_, same_type, type_list, with_field,
)  # fmt: skip

from .search import best_among, found, gave_up, is_settled, search
from .variables import Best, Deeper, Depth, Depths, Move, Moves, Position, Rest, Search


class to_front(Template[Move, Moves]):
    """The moves, with this one first."""

    type: type_list[Move, erase_if[Moves, same_type[_1, Move]]]


class deepen(Template[Depths, Search, Position, Moves], Where[Deeper, Best, Depth, Rest]):
    """`best_among` to the depth of `Search`, then to each of `Depths` with the best move so far tried first.

    It stops at a move that reaches `Beta`. When a search gives up, the one before it stands.
    """

    type: match_[
        Depths,
        case_[
            type_list[Depth, Rest], if_[or_[is_settled[Search, Best], gave_up[Search, Deeper]], Best, Deeper]
        ],
        default_[Best],
    ]
    Deeper: deepen[Rest, with_field[Search, search.depth, Depth], Position, to_front[found.move[Best], Moves]]
    Best: best_among[Search, Position, Moves]
