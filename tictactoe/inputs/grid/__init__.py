"""Reading a square board, as people draw it and as programs print it. All the games use this.

`reader.py` puts the steps together. Each removes one thing from the text, until only cells are left.

A *mark* is one token of a line. A *rule* is a line drawn between rows, such as `---+---+---`. A *divider*
is a separator within a row, such as `|` or `,`, and a *field* is what lies between two dividers.
A *frame* is a `|` at each end of a row.
"""

from .marks import Mark
from .reader import parse_grid
from .spellings import EMPTY, FIGURES, SPELLINGS, Spelling

__all__ = ["EMPTY", "FIGURES", "SPELLINGS", "Mark", "Spelling", "parse_grid"]
