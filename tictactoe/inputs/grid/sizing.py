"""The side of a board that does not state it."""

import math
from collections import Counter
from collections.abc import Sequence

from .marks import Misfit, Row, has_written_empty


def apparent_side(rows: Sequence[Row], sides: range) -> int:
    """Try the size of a table, then the most common row width, then the square root of the cell count."""
    if len(sides) == 1:
        return sides[0]
    written = [row for row in rows if row.cells]
    if has_written_empty(rows):
        side = _side_of_written(written, sides)
    else:  # empty cells are left blank, or there are none
        side = (
            _side_of_table(rows, sides) or _side_of_aligned(rows, sides) or _side_of_written(written, sides)
        )
    if side is None:
        raise Misfit(f"expected a square of cells, found {sum(len(row.cells) for row in rows)}")
    if side not in sides:
        raise Misfit(f"size '{side}' is out of range: expected {sides[0]} to {sides[-1]}")
    return side


def usual_width(rows: Sequence[Row]) -> int:
    """The most common number of cells in a row."""
    widths = Counter(len(row.cells) for row in rows if row.cells)
    return max(widths, key=widths.__getitem__, default=0)


def _side_of_table(rows: Sequence[Row], sides: range) -> int | None:
    table = [row for row in rows if row.dividers]
    if len(table) == 1:
        return _root(len(table[0].fields))
    if len(table) < sides[0]:
        return None
    width = min(len(row.fields) for row in table)
    frame = 2 * all(row.is_framed for row in table)
    # A separator may end each row. A frame round a single field holds cells aligned by spaces.
    if width in (len(table), len(table) + 1) or width - frame in (len(table), 1):
        return len(table)
    raise Misfit(
        f"{len(table)} rows of {width - frame} cells are not a square: start with a line such as size 20"
    )


def _side_of_aligned(rows: Sequence[Row], sides: range) -> int | None:
    lines = [row for row in rows if row.line]
    has_gaps = len({len(row.cells) for row in lines[:-1]}) > 1
    return len(lines) if has_gaps and len(lines) in sides else None


def _side_of_written(rows: Sequence[Row], sides: range) -> int | None:
    usual, root = usual_width(rows), _root(sum(len(row.cells) for row in rows))
    if usual in sides and len(rows) > 1 and (abs(len(rows) - usual) <= 1 or not root):
        return usual
    return root


def _root(count: int) -> int | None:
    side = math.isqrt(count)
    return side if side and side * side == count else None
