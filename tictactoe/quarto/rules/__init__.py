"""Quarto as types only.

Read `pieces`, `lines` and `board`, then `moves`, `endgame`, `proofs`, `traps`, `levels`, `turn`.
`acts` is the game act by act, as the page and the terminal play it.
"""

from .pieces import none
from .turn import game, reply

__all__ = ["game", "none", "reply"]
