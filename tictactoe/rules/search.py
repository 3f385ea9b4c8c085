"""Alpha-beta search and iterative deepening, for any game of two players who take turns.

It is negamax: a value is an integer, and always what the position is worth to the player who is
to move. The memo is the transposition table: it keeps the result for each position and window, so equal
positions should be equal types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Accessor, Data, Function, Template, Where, _, _1, apply, case_, dec, default_, empty_list, empty_type,
    erase_if, greater, greater_equal, if_, length, match_, max_, negate, or_, plus, same_type, type_list,
    with_field,
)  # fmt: skip

from .variables import (
    Alpha, Best, Beta, Deeper, Depth, Depths, Game, Limit, Move, Moves, Next, Nodes, Play, Position, Ranked,
    Record, Reply, Rest, Score, Search, Total, Value, Worth,
)  # fmt: skip

#: Every score must lie strictly between these two.
lowest: TypeAlias = Literal[-1_000_000_000]
highest: TypeAlias = Literal[1_000_000_000]

#: A limit on nodes that no search reaches.
unlimited: TypeAlias = highest


class game_tree(Data[Function[Moves], Function[Play], Function[Score]]):
    """All that the search knows of a game. `Depth` is how many more moves it will look ahead.

    `Moves[Position, Depth]` lists the moves worth trying, the most promising first. An item may be a
    group: a list of moves. Groups that many positions share are cheaper than a flat list for each.
    `Play[Position, Move]` is the position after one, made only when the search gets to it.
    `Score[Position, Depth]` is the value of a position that has no moves, or at depth 0.
    """

    class moves(Accessor[Record]): ...

    class play(Accessor[Record]): ...

    class score(Accessor[Record]): ...


class search(Data[Game, Depth, Alpha, Beta, Limit]):
    """What to search: a `game_tree`, `Depth` moves ahead, in the window from `Alpha` to `Beta`.

    The search gives up as soon as it has counted more than `Limit` nodes under any one position.
    """

    class game(Accessor[Record]): ...

    class depth(Accessor[Record]): ...

    class beta(Accessor[Record]): ...

    class limit(Accessor[Record]): ...


class found(Data[Move, Value, Nodes]):
    """The first of the best moves, or `empty_type` if there is none; its value; and the work that it took.

    A value inside the window is exact. At `Beta` or above, the move is worth at least that much; at
    `Alpha` or below, no move is worth more. A position counts in `Nodes` each time that the search
    reaches it, in the memo or not, so a limit gives the same result whatever was evaluated before.
    """

    class move(Accessor[Record]): ...

    class value(Accessor[Record]): ...

    class nodes(Accessor[Record]): ...


nothing_yet: TypeAlias = found[empty_type, lowest, Literal[1]]


class gave_up(Template[Search, Best]):
    """Whether a search ran into its limit. What it found then proves nothing."""

    type: greater[found.nodes[Best], search.limit[Search]]


class is_settled(Template[Search, Best]):
    """Whether to try no more moves: the opponent will not allow this position, or the search gave up."""

    type: or_[greater_equal[found.value[Best], search.beta[Search]], gave_up[Search, Best]]


class better(
    Template[search[Game, Depth, Alpha, Beta, Limit], Position, Move, found[Best, Value, Nodes]],
    Where[Worth, Total, Reply],
    memoised=False,
):
    """The best so far, after trying `Move` too. A move's value is the negation of the best reply's."""

    type: if_[greater[Worth, Value], found[Move, Worth, Total], found[Best, Value, Total]]
    Worth: negate[found.value[Reply]]
    Total: plus[Nodes, found.nodes[Reply]]
    Reply: best_move[
        search[Game, dec[Depth], negate[Beta], negate[max_[Alpha, Value]], Limit],
        apply[game_tree.play[Game], Position, Move],
    ]


class try_each(Template[Search, Position, Moves, Best], Where[Next, Move, Rest], memoised=False):
    """Try the moves, or groups of moves, in turn. `Best` is what has been found so far."""

    type: match_[
        Moves,
        case_[
            type_list[Move, Rest], if_[is_settled[Search, Best], Best, try_each[Search, Position, Rest, Next]]
        ],
        default_[Best],
    ]
    Next: match_[
        Move,
        case_[type_list[_, _], try_each[Search, Position, Move, Best]],
        default_[better[Search, Position, Move, Best]],
    ]


class best_among(Template[Search, Position, Moves], memoised=False):
    """What is `found` with a choice of only these moves, of which there must be one."""

    type: try_each[Search, Position, Moves, nothing_yet]


class best_move(Template[Search, Position], Where[Moves, Game, Depth]):
    """What is `found` in a position. With no moves, that is the position's score."""

    type: if_[
        length[Moves],
        best_among[Search, Position, Moves],
        found[empty_type, apply[game_tree.score[Game], Position, Depth], Literal[1]],
    ]
    Moves: if_[Depth, apply[game_tree.moves[Game], Position, Depth], empty_list]
    Game: search.game[Search]
    Depth: search.depth[Search]


class deepen(Template[Depths, Search, Position, Moves], Where[Deeper, Ranked, Best, Depth, Rest]):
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
    Deeper: deepen[Rest, with_field[Search, search.depth, Depth], Position, Ranked]
    Ranked: type_list[found.move[Best], erase_if[Moves, same_type[_1, found.move[Best]]]]
    Best: best_among[Search, Position, Moves]
