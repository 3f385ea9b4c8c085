"""Quarto as types only. Read `pieces`, `lines` and `board`, then `moves`, `endgame`, `levels`, `turn`."""

from .pieces import none
from .turn import game, reply

__all__ = ["game", "none", "reply"]
