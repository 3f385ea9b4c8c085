"""Perfect play.

Give the score of a board for `F`, who is to move, if both sides play perfectly: 1 for a win, 0 for a draw
and -1 for a loss. `F` has lost if its opponent has a line, and a full board is otherwise a draw. Any
other board is worth as much as its best move, and a move is worth the opponent's score after it, negated.
`max_element[L]` is the greatest item of a list.

    score[o, [x, x, e, o, o, e, x, e, e]] -> 1

When this is solved, read tictactoe/classic/rules/, or write a game of your own: docs/own-games.md.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, all_of, any_of, chunks, if_, iota, length, list_of, max_element, merge, negate,
    outer, same_type, select, set_at, transform, type_at,
)  # fmt: skip
from typelist.variables import B, F, S


class e: ...


class x: ...


class o: ...


rows: TypeAlias = chunks[Literal[3], iota[Literal[9]]]
columns: TypeAlias = transform[iota[Literal[3]], transform[rows, type_at[outer[_1], _1]]]
diagonals: TypeAlias = list_of[
    list_of[Literal[0], Literal[4], Literal[8]], list_of[Literal[2], Literal[4], Literal[6]]
]


class opponent(Template[F]):
    type: if_[same_type[F, x], o, x]


class has_won(Template[F, B]):
    type: any_of[merge[rows, columns, diagonals], all_of[_1, same_type[type_at[_1, B], F]]]


class next_boards(Template[F, B]):
    """The board after each move that `F` can make."""

    type: transform[select[iota[Literal[9]], same_type[type_at[_1, B], e]], set_at[_1, F, B]]


class score(Template[F, B], Where[S]):
    # Your answer:
    type: if_[has_won[opponent[F], B], Literal[-1], if_[length[S], max_element[S], Literal[0]]]
    S: transform[next_boards[F, B], negate[score[opponent[F], _1]]]


HINT = (
    "Let S be the scores of the moves: transform next_boards[F, B] with negate[score[opponent[F], _1]]. "
    "Test for the loss first, and then whether S has any items."
)
CHECKS = """
    score[o, [x, x, x, o, o, e, e, e, e]] -> -1
    score[o, [x, o, x, x, o, o, o, x, x]] -> 0
    score[o, [x, o, x, o, x, o, o, x, x]] -> -1
    score[o, [x, o, e, x, x, e, o, e, e]] -> -1
    score[x, [x, o, x, o, o, x, e, e, e]] -> 1
    score[o, [x, o, e, e, o, e, e, x, x]] -> 0
"""
