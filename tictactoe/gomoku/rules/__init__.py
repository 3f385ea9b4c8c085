"""Five in a row as types only.

Read `cells`, `patterns`, `lines`, `positions` and `boards` for the board, then `strategy/` for the levels,
and `turn`. `acts` is the game as the page and the terminal play it.
"""

from .boards import board, exactly_five
from .turn import game, reply

__all__ = ["board", "exactly_five", "game", "reply"]
