"""Five in a row as types only.

Read `cells`, `patterns`, `lines` and `positions` for the board; `fours`, `threats` and `lookahead` for
the searches of level 2; `prospects` and `foresight` for level 3; then `levels` and `turn`.
`acts` is the game as the page and the terminal play it.
"""

from .boards import board, exactly_five
from .turn import game, reply

__all__ = ["board", "exactly_five", "game", "reply"]
