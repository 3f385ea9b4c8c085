"""Threats, and the search for a win by force. A fork is two threats at once: only one can be blocked."""

from __future__ import annotations

from typing import Literal

from typelist import (
    Accessor, Data, Template, Where, _, _1, all_of, and_, any_of, case_, count, default_, empty_list,
    flat_map, greater, list_of, match_, not_, or_, same_type, set_at, transform,
)  # fmt: skip

from ...rules.variables import (
    A, B, Board, Fig, Line, Mover, Next, Other, Parries, Pos, Record, Reply, WinsLater,
)  # fmt: skip
from .board import cell, e, line, lines_on, mover, opponent
from .moves import gaps


class threat(Data[Pos, Reply]):
    """A move that leaves one cell to complete a line, and that cell, where the opponent must reply."""

    class pos(Accessor[Record]): ...


class threats_in(Template[Fig, Line], Where[A, B]):
    """The two threats in a line where `Fig` is alone; or none."""

    type: match_[
        Line,
        case_[line[cell[_, Fig], cell[A, e], cell[B, e]], list_of[threat[A, B], threat[B, A]]],
        case_[line[cell[A, e], cell[_, Fig], cell[B, e]], list_of[threat[A, B], threat[B, A]]],
        case_[line[cell[A, e], cell[B, e], cell[_, Fig]], list_of[threat[A, B], threat[B, A]]],
        default_[empty_list],
    ]


class threats(Template[Fig, Board]):
    """Every threat that `Fig` can make."""

    type: flat_map[lines_on[Board], threats_in[Fig, _1]]


class threats_at(Template[Pos, Fig, Board]):
    """How many threats `Fig` would make by moving here."""

    type: count[Pos, transform[threats[Fig, Board], threat.pos]]


class is_fork(Template[Pos, Fig, Board]):
    """Whether `Fig` would make a fork by moving here."""

    type: greater[threats_at[Pos, Fig, Board], Literal[1]]


class wins_by_force(Template[threat[Pos, Reply], Fig, Board], Where[Parries, WinsLater, Next, Other]):
    """Whether a threat wins. It must block any line that the opponent could complete first."""

    type: and_[Parries, or_[is_fork[Pos, Fig, Board], WinsLater]]
    Parries: all_of[gaps[Other, Board], same_type[_1, Pos]]
    WinsLater: can_force_win[Fig, Next]
    Next: set_at[Reply, Other, set_at[Pos, Fig, Board]]
    Other: opponent[Fig]


class can_force_win(Template[Fig, Board]):
    """Whether `Fig`, to move, has a chain of threats that ends in a fork. Each has only one reply to try."""

    type: any_of[threats[Fig, Board], wins_by_force[_1, Fig, Board]]


class is_safe(Template[Pos, Board], Where[Mover]):
    """Whether a move here leaves the opponent no such chain."""

    type: not_[can_force_win[opponent[Mover], set_at[Pos, Mover, Board]]]
    Mover: mover[Board]
