"""Reading a square board. A plain one is read here, and any other by `drawings.py`."""

import math

from ..text import unquoted
from .marks import DIVIDERS, Mark, row_of
from .spellings import DOUBTFUL_BLANKS, EMPTY, FIGURES, SPELLINGS, Spelling

__all__ = ["EMPTY", "FIGURES", "SPELLINGS", "Mark", "Spelling", "parse_grid"]


def parse_grid(
    lines: list[str], source: str, sides: range, spelling: Spelling, spare: int = 0
) -> tuple[list[Mark], list[str]]:
    """The cells of a board, row by row, and the lines of titles above it, from `uncommented_lines`.

    Its side is one of `sides`. If every cell is written out, up to `spare` more may follow it.
    """
    if cells := _plain_cells(lines, sides, spelling):
        return cells, []
    from .drawings import Drawing  # most boards are plain, and need not load the other readers

    return Drawing(sides, spelling, spare).read(lines, source)


def _plain_cells(lines: list[str], sides: range, spelling: Spelling) -> list[Mark] | None:
    """The cells, if the text is only cells and dividers, on one line or on one line for each row."""
    rows = [row_of(unquoted(line), number, spelling) for number, line in enumerate(lines, 1) if line.strip()]
    cells = [mark for row in rows for mark in row.cells]
    side = math.isqrt(len(cells))
    is_square = side in sides and [len(row.cells) for row in rows] in ([side] * side, [side * side])
    is_divided = all(set(row.shape) <= {"c", *DIVIDERS} and all(row.fields[:-1]) for row in rows)
    is_known = all(mark.cell and mark.text.lower() not in DOUBTFUL_BLANKS for mark in cells)
    return cells if is_square and is_divided and is_known else None
