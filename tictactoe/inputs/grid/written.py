"""A board in which every cell is written, the empty ones too."""

from collections.abc import Sequence

from ..lines import SEPARATORS
from .marks import TAB, Misfit, Row
from .ruling import is_solid
from .spellings import EMPTY


def refuse_ragged(rows: Sequence[Row], side: int, is_strict: bool) -> None:
    """Refuse a row with a cell too many or too few, which would shift the cells after it.

    Unless `is_strict`, lines are taken for rows only if most of them are as wide as one.
    """
    marked_off = [row for row in rows if row.line is None]
    is_mostly_square = len(rows) == side and 2 * sum(len(row.cells) == side for row in rows) > side
    if is_mostly_square or (is_strict and len(rows) in (side, side + 1)):
        rows = rows[:side]
    elif len(marked_off) > 1 and any(len(row.cells) > 1 for row in marked_off):
        rows = marked_off
    else:
        return
    for row in rows:
        if len(row.cells) != side:
            raise Misfit(f"expected {side} cells in this row, found {len(row.cells)}", row.cells[0].place)


def refuse_stray_dashes(rows: Sequence[Row], side: int) -> None:
    """Refuse a line of dashes that may be a rule: one that is neither whole rows nor evenly wrapped text."""
    is_wrapped = len({len(row.cells) for row in rows[:-1]}) <= 1
    empties = {
        mark.text for row in rows if not is_solid(row.line) for mark in row.cells if mark.cell == EMPTY
    }
    before = 0
    for row in rows:
        if is_solid(row.line):
            is_foreign = len(row.cells) > side and empties and row.cells[0].text not in empties
            if is_foreign or (not is_wrapped and (before % side or len(row.cells) % side)):
                cause = "this line could be a rule or empty cells: write . in each empty cell"
                raise Misfit(cause, row.cells[0].place)
        before += len(row.cells)


def refuse_stray_blanks(rows: Sequence[Row], side: int) -> None:
    """Refuse a blank field among written cells, unless it is a margin around whole rows."""
    for row in rows:
        seen, previous = 0, ""
        for mark in row.marks:
            if mark.text == TAB:
                continue
            if mark.text not in SEPARATORS:
                seen += 1
            elif previous in ("", mark.text) and (0 < seen < len(row.cells) or len(row.cells) % side):
                cause = f"a blank cell as well as {side * side} written ones: remove one or the other"
                raise Misfit(cause, mark.place)
            previous = mark.text
