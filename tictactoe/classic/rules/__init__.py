"""Tic-tac-toe as types only. Read `board`, then `priorities`, `moves` and `turn`, which has `game`.

Level 3 is in `threats`, `plans` and `perfect`. `acts` is the game as the page and the terminal play it.

`class name(Template[A, B])` is a function of A and B, called as `name[a, b]`. Its result is its `type`, and
the names in `Where[...]` are its steps, each defined below its use. `match_` takes the first case whose
pattern fits, and `_` fits anything. A `Specialization` adds a case from outside. `Data` is a record.
`transform[L, f[_1]]` calls `f` with each item of L in place of `_1`. As a condition, 0 is false.
"""

from .board import e, o, x
from .moves import blocking_moves, draw_list, free_moves, winner_list, winning_moves
from .priorities import priority_positions
from .turn import game

__all__ = [
    "blocking_moves", "draw_list", "e", "free_moves", "game", "o", "priority_positions", "winner_list",
    "winning_moves", "x",
]  # fmt: skip
