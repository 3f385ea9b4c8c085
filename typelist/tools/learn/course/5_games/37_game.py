"""The game.

This is tic-tac-toe's `game`, with the seed and the level left out. Its helpers are given below. Assume
that the game is not over yet. `F` is to move. It wins if it can, or else blocks its opponent's line, or else
takes the first free cell. `set_at[I, T, L]` sets one item of a list.

Give the position `P` that is played, the winner or `e`, and the new board `N`.

    game[x, [x, x, e, o, o, e, e, e, e]] -> tuple_[2, x, [x, x, x, o, o, e, e, e, e]]
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, all_of, any_of, chunks, head, if_, iota, list_of, merge, outer, same_type, select,
    set_at, transform, tuple_, type_at,
)  # fmt: skip
from typelist.variables import B, F, N, P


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


class free_cells(Template[B]):
    type: select[iota[Literal[9]], same_type[type_at[_1, B], e]]


class winning_cells(Template[F, B]):
    type: select[free_cells[B], has_won[F, set_at[_1, F, B]]]


class game(Template[F, B], Where[N, P]):
    # Your answer:
    type: tuple_[P, if_[has_won[F, N], F, e], N]
    N: set_at[P, F, B]
    P: head[merge[winning_cells[F, B], winning_cells[opponent[F], B], free_cells[B]]]


HINT = (
    "No if_ is needed to choose the move. Merge the three lists of candidates, the most urgent first, and "
    "take the head."
)
CHECKS = """
    game[o, [x, x, e, o, o, e, x, e, e]] -> tuple_[5, o, [x, x, e, o, o, o, x, e, e]]
    game[o, [e, e, e, e, o, e, x, x, e]] -> tuple_[8, e, [e, e, e, e, o, e, x, x, o]]
    game[o, [x, e, e, e, e, e, e, e, e]] -> tuple_[1, e, [x, o, e, e, e, e, e, e, e]]
    game[x, [x, o, x, x, o, o, o, x, e]] -> tuple_[8, e, [x, o, x, x, o, o, o, x, x]]
"""
