"""Alpha-beta search, for any game of two players who take turns.

It is negamax: a value is an integer, and always what the position is worth to the player who is
to move. The memo is its transposition table, so equal positions should be equal types.
"""

from typing import Literal, TypeAlias

from typelist import (
    Data,
    Function,
    Integer,
    Specialization,
    Template,
    TypeVar,
    _,
    apply,
    empty_list,
    empty_type,
    greater,
    greater_equal,
    if_,
    max_,
    minus,
    negate,
    pair,
    second,
    type_list,
)

Alpha = TypeVar("Alpha")
Best = TypeVar("Best")
Beta = TypeVar("Beta")
Depth = TypeVar("Depth")
Game = TypeVar("Game")
Move = TypeVar("Move")
Moves = TypeVar("Moves")
Others = TypeVar("Others")
Play = TypeVar("Play")
Position = TypeVar("Position")
Score = TypeVar("Score")
Value = TypeVar("Value")

#: Every score must lie strictly between these two.
lowest: TypeAlias = Literal[-1_000_000_000]
highest: TypeAlias = Literal[1_000_000_000]


class game_tree(Data[Function[Moves], Function[Play], Function[Score]]):
    """All that the search knows of a game. `Depth` is how many more moves it will look ahead.

    `Moves[Position, Depth]` lists the moves worth trying, the most promising first.
    `Play[Position, Move]` is the position after one, made only when the search gets to it.
    `Score[Position, Depth]` is the value of a position that has no moves, or at depth 0.
    """


class best_move(Template[Game, Position, Integer[Depth], Integer[Alpha], Integer[Beta]]):
    """`pair[move, value]` for the first of the best moves; the move is `empty_type` if there is none.

    A value between `Alpha` and `Beta` is exact. At `Beta` or above, the move is worth at least that
    much; at `Alpha` or below, no move is worth more. From `lowest` to `highest`, all are exact.
    """


class best_move_in_tree(
    Specialization[best_move[game_tree[Moves, Play, Score], Position, Depth, Alpha, Beta]]
):
    type: """best_or_score[
        if_[Depth, apply[Moves, Position, Depth], empty_list],
        game_tree[Moves, Play, Score], Position, Depth, Alpha, Beta,
    ]"""


class value(Template[Game, Position, Depth, Alpha, Beta], memoised=False):
    """The value that `best_move` finds."""

    type: second[best_move[Game, Position, Depth, Alpha, Beta]]


class value_after(Template[Move, Game, Position, Depth, Alpha, Beta], memoised=False):
    """What a move is worth to its maker: the opposite of what it leaves to the opponent."""


class value_after_playing(
    Specialization[value_after[Move, game_tree[Moves, Play, Score], Position, Depth, Alpha, Beta]]
):
    type: negate[
        value[
            game_tree[Moves, Play, Score],
            apply[Play, Position, Move],
            minus[Depth, Literal[1]],
            negate[Beta],
            negate[Alpha],
        ]
    ]


class best_or_score(Template[Others, Game, Position, Depth, Alpha, Beta], memoised=False):
    """The best of a list of moves; with none to try, the position speaks for itself."""

    type: "best_among[Others, empty_type, lowest, Game, Position, Depth, Alpha, Beta]"


class score_of_leaf(
    Specialization[best_or_score[empty_list, game_tree[_, _, Score], Position, Depth, Alpha, Beta]]
):
    type: pair[empty_type, apply[Score, Position, Depth]]


class best_among(Template[Others, Best, Value, Game, Position, Depth, Alpha, Beta], memoised=False):
    """Try each move in turn. `Best`, worth `Value`, is the best so far."""

    type: pair[Best, Value]


class best_with_next_move(
    Specialization[best_among[type_list[Move, Others], Best, Value, Game, Position, Depth, Alpha, Beta]]
):
    type: if_[
        greater_equal[Value, Beta],
        pair[Best, Value],  # the cut: the opponent will not allow this position
        best_among[
            Others,
            if_[
                greater[value_after[Move, Game, Position, Depth, max_[Alpha, Value], Beta], Value], Move, Best
            ],
            max_[value_after[Move, Game, Position, Depth, max_[Alpha, Value], Beta], Value],
            Game,
            Position,
            Depth,
            Alpha,
            Beta,
        ],
    ]
