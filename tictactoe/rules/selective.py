"""Selective alpha-beta with iterative deepening, for a game that is too large to search in full.

Each move uses up its own share of the depth, and an unlikely move is first searched less deeply. `Work` is
how many more positions may be visited. The search counts it itself, so the result depends neither on the
clock nor on what the memo holds.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Function, Template, Where, _, _1, and_, apply, case_, dec, default_, empty_type, erase_if,
    greater, greater_equal, if_, length, less, less_equal, match_, max_, minus, negate, not_, or_, plus,
    same_type, switch_, type_list,
)  # fmt: skip

from .search import highest, lowest
from .variables import (
    Alpha, Best, Beta, Ceiling, Cost, Depth, Doubt, Floor, Full, IsHopeless, IsLeaf, IsSettled, Later, Left,
    Move, Next, Option, Options, Others, Play, Position, Progress, Ranked, Record, Reply, Rest, Rounds, Scout,
    Tree, Value, Work, Worth,
)  # fmt: skip

#: A value this high is a win, and its negation a loss.
won: TypeAlias = Literal[1_000_000]
#: How much deeper each round of the search goes.
depth_per_round: TypeAlias = Literal[9]
#: A move is left out if its doubt exceeds the depth by more than this, unless all the others lose.
tolerated_doubt: TypeAlias = Literal[8]


class selective_tree(Data[Function[Floor], Function[Options], Function[Play]]):
    """All that the search knows of a game. `IsLeaf` is true once the depth is used up.

    `Floor[Position, IsLeaf]` is the value to the mover if no option is better: at a leaf, an estimate.
    `Options[Position, IsLeaf]` lists the `option`s, the most promising first: at a leaf, only forcing ones.
    `Play[Position, Move]` is the position after a move.
    """

    class floor(Accessor[Record]): ...

    class options(Accessor[Record]): ...

    class play(Accessor[Record]): ...


class option(Data[Move, Cost, Doubt]):
    """A move, the depth that it uses up, and how much less deeply it is searched until it shows promise."""

    class move(Accessor[Record]): ...

    class doubt(Accessor[Record]): ...


class horizon(Data[Depth, Alpha, Beta]):
    """How deep to search, and the values between which the result has to be exact."""


class finding(Data[Move, Value, Work]):
    """The best move so far, or `empty_type`; its value; and the work that is left."""

    class value(Accessor[Record]): ...

    class work(Accessor[Record]): ...


class explored(
    Template[Tree, Position, horizon[Depth, Alpha, Beta], Work],
    Where[Options, Best, Value, IsLeaf],
    memoised=False,
):
    """The `finding` in a position. If it leaves no work, the search was cut short."""

    type: if_[
        greater_equal[Value, Beta],
        Best,
        best_option[Options, Tree, Position, horizon[Depth, Alpha, Beta], Best],
    ]
    Options: apply[selective_tree.options[Tree], Position, IsLeaf]
    Best: finding[empty_type, Value, dec[Work]]
    Value: apply[selective_tree.floor[Tree], Position, IsLeaf]
    IsLeaf: less_equal[Depth, Literal[0]]


class reply_to(
    Template[option[Move, Cost, Doubt], Tree, Position, horizon[Depth, Alpha, Beta], Work],
    Where[Scout, Full, Left, Ceiling, Next],
    memoised=False,
):
    """The opponent's `finding` after a move. A doubted move must first beat `Alpha` in a shallower search."""

    type: switch_[
        case_[or_[not_[Doubt], less_equal[Depth, Literal[0]]], explored[Tree, Next, Full, Work]],
        case_[less[finding.value[Scout], Ceiling], explored[Tree, Next, Full, finding.work[Scout]]],
        default_[Scout],
    ]
    Scout: explored[Tree, Next, horizon[minus[Left, Doubt], dec[Ceiling], Ceiling], Work]
    Full: horizon[Left, negate[Beta], Ceiling]
    Left: minus[Depth, Cost]
    Ceiling: negate[Alpha]
    Next: apply[selective_tree.play[Tree], Position, Move]


class better(Template[finding[Best, Value, _], Move, finding[_, Reply, Work]], Where[Worth]):
    """The best so far, after one more move. A reply whose search was cut short does not count."""

    type: if_[
        and_[greater[Work, Literal[0]], greater[Worth, Value]],
        finding[Move, Worth, Work],
        finding[Best, Value, Work],
    ]
    Worth: negate[Reply]


class best_option(
    Template[Options, Tree, Position, horizon[Depth, Alpha, Beta], Best],
    Where[Later, IsSettled, IsHopeless, Reply, Value, Work, Option, Rest],
    memoised=False,
):
    """Try each option in turn. `Best` is the `finding` so far."""

    type: match_[Options, case_[type_list[Option, Rest], if_[IsSettled, Best, Later]], default_[Best]]
    Later: best_option[
        Rest, Tree, Position, horizon[Depth, Alpha, Beta], better[Best, option.move[Option], Reply]
    ]
    IsSettled: or_[greater_equal[Value, Beta], less_equal[Work, Literal[0]], IsHopeless]
    IsHopeless: and_[
        greater[Depth, Literal[0]],
        greater[option.doubt[Option], plus[Depth, tolerated_doubt]],
        greater[Value, negate[won]],
    ]
    Reply: reply_to[Option, Tree, Position, horizon[Depth, max_[Alpha, Value], Beta], Work]
    Value: finding.value[Best]
    Work: finding.work[Best]


class progress(Data[Options, Value, Work, Depth]):
    """The root's options, the best first, and its value; the work that is left; and the depth reached."""

    class options(Accessor[Record]): ...

    class value(Accessor[Record]): ...

    class work(Accessor[Record]): ...


class deeper(
    Template[Tree, Position, progress[Options, Value, Work, Depth]],
    Where[Ranked, Best, Next, Move, Worth, Left],
):
    """The progress after one more round. A round that is cut short counts as far as it got."""

    type: match_[
        Best,
        case_[finding[empty_type, _, Left], progress[Options, Value, Left, Depth]],
        case_[finding[Move, Worth, Left], progress[Ranked, Worth, Left, Next]],
    ]
    Ranked: type_list[
        option[Move, Literal[0], Literal[0]], erase_if[Options, same_type[option.move[_1], Move]]
    ]
    Best: best_option[
        Options, Tree, Position, horizon[Next, lowest, highest], finding[empty_type, lowest, Work]
    ]
    Next: plus[Depth, depth_per_round]


class is_worth_deepening(Template[progress[type_list[_, Others], Value, Work, _]]):
    type: and_[length[Others], greater[Work, Literal[0]], less[negate[won], Value], less[Value, won]]


class deepened(Template[Tree, Position, Options, Work, Rounds], Where[Progress]):
    """The `progress` after up to `Rounds` rounds. At the root, options cost nothing."""

    type: switch_[
        case_[not_[Rounds], progress[Options, Literal[0], Work, Literal[0]]],
        case_[is_worth_deepening[Progress], deeper[Tree, Position, Progress]],
        default_[Progress],
    ]
    Progress: deepened[Tree, Position, Options, Work, dec[Rounds]]
