"""Threats, forks, and the search for a win by force.

A threat leaves one cell to complete a line, so the reply to it is forced. A fork is two threats
at once, and only one of them can be blocked.
"""

from typing import Literal

from typelist import (
    Specialization,
    Template,
    TypeVar,
    _,
    _1,
    and_,
    count,
    empty_list,
    equal_to,
    first,
    greater,
    greater_equal,
    index_of_if,
    length,
    list_of,
    normalize,
    not_,
    or_,
    pair,
    select,
    set_at,
    transform,
)

from .board import e, line, lines_on, mover, opponent
from .moves import gaps

A = TypeVar("A")
B = TypeVar("B")
Board = TypeVar("Board")
Fig = TypeVar("Fig")
Line = TypeVar("Line")
Pos = TypeVar("Pos")
Reply = TypeVar("Reply")
Threat = TypeVar("Threat")


class threats_in(Template[Fig, Line]):
    """`pair[move, forced reply]`, both ways round, where `Fig` is alone in a line."""

    type: empty_list


class alone_at_start(Specialization[threats_in[Fig, line[pair[_, Fig], pair[A, e], pair[B, e]]]]):
    type: list_of[pair[A, B], pair[B, A]]


class alone_in_middle(Specialization[threats_in[Fig, line[pair[A, e], pair[_, Fig], pair[B, e]]]]):
    type: list_of[pair[A, B], pair[B, A]]


class alone_at_end(Specialization[threats_in[Fig, line[pair[A, e], pair[B, e], pair[_, Fig]]]]):
    type: list_of[pair[A, B], pair[B, A]]


class threats(Template[Fig, Board]):
    """Every threat that `Fig` can make."""

    type: normalize[transform[lines_on[Board], threats_in[Fig, _1]]]


class threatening_positions(Template[Fig, Board]):
    """Where those threats are made. A position comes once for each of its threats."""

    type: transform[threats[Fig, Board], first]


class is_fork(Template[Pos, Fig, Board], memoised=False):
    """Whether `Fig` would make more than one threat at this position."""

    type: greater[count[Pos, threatening_positions[Fig, Board]], Literal[1]]


class can_fork(Template[Fig, Board]):
    """Whether `Fig` has a fork anywhere."""

    type: length[select[threatening_positions[Fig, Board], is_fork[_1, Fig, Board]]]


class parries(Template[Pos, Fig, Board]):
    """Whether a move here leaves the opponent of `Fig` no line to complete."""

    type: equal_to[count[Pos, gaps[opponent[Fig], Board]], length[gaps[opponent[Fig], Board]]]


class wins_by_force(Template[Threat, Fig, Board]):
    """Whether the threat is a fork, or `Fig` can force a win after the reply to it."""


class threat_wins(Specialization[wins_by_force[pair[Pos, Reply], Fig, Board]]):
    type: and_[
        parries[Pos, Fig, Board],
        or_[
            is_fork[Pos, Fig, Board],
            "can_force_win[Fig, set_at[Reply, opponent[Fig], set_at[Pos, Fig, Board]]]",
        ],
    ]


class can_force_win(Template[Fig, Board]):
    """Whether `Fig`, to move, has a chain of threats that ends in a fork.

    Only threats are tried, and each has one reply, so the search is narrow.
    """

    type: greater_equal[index_of_if[threats[Fig, Board], wins_by_force[_1, Fig, Board]], Literal[0]]


class is_safe(Template[Pos, Board]):
    """Whether a move here leaves the opponent no such chain."""

    type: not_[can_force_win[opponent[mover[Board]], set_at[Pos, mover[Board], Board]]]
