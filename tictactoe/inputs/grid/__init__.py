"""Reading a square board, as people draw it and as programs print it. All three games use this.

`reader.py` puts the steps together. Each takes one thing away from the text, until only cells are left.
"""

from .marks import Mark
from .reader import parse_grid
from .spellings import EMPTY, FIGURES, SPELLINGS, Spelling

__all__ = ["EMPTY", "FIGURES", "SPELLINGS", "Mark", "Spelling", "parse_grid"]
