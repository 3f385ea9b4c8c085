"""Five in a row as types only.

Read `cells`, `patterns`, `lines` and `positions` for the board; `fours`, `threats` and `lookahead` for
the searches; then `levels` and `turn`. `acts` is the game as the page and the terminal play it.
"""

from .boards import board
from .turn import game, reply

__all__ = ["board", "game", "reply"]
