"""Iterative deepening: the same search again and again, each time further ahead."""

from typelist import Specialization, Template, Where, _1, erase_if, if_, or_, same_type, type_list, with_field

from .search import best_among, found, gave_up, is_settled, search
from .variables import Best, Deeper, Depth, Depths, Move, Moves, Position, Search


class to_front(Template[Move, Moves]):
    """The moves, with this one first."""

    type: type_list[Move, erase_if[Moves, same_type[_1, Move]]]


class deepen(Template[Depths, Search, Position, Moves]):
    """`best_among` to the depth of `Search`, then to each of `Depths` with the best move so far tried first.

    It stops at a move that reaches `Beta`. When a search gives up, the one before it stands.
    """

    type: best_among[Search, Position, Moves]


class deepen_further(
    Specialization[deepen[type_list[Depth, Depths], Search, Position, Moves]], Where[Deeper, Best]
):
    type: if_[or_[is_settled[Search, Best], gave_up[Search, Deeper]], Best, Deeper]
    Deeper: deepen[
        Depths, with_field[Search, search.depth, Depth], Position, to_front[found.move[Best], Moves]
    ]
    Best: best_among[Search, Position, Moves]
