"""Tic-tac-toe as types only. Read `board`, then `moves`, `priorities` and `turn`.

Level 3 is in `threats`, `plans` and `perfect`. `acts` is the game as the page and the terminal play it.
"""

from .board import e, o, x
from .moves import blocking_moves, draw_list, free_moves, winner_list, winning_moves
from .priorities import priority_positions
from .turn import game

__all__ = [
    "blocking_moves",
    "draw_list",
    "e",
    "free_moves",
    "game",
    "o",
    "priority_positions",
    "winner_list",
    "winning_moves",
    "x",
]
