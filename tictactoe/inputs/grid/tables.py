"""A board whose cells are fields between separators, where blank means empty."""

from collections.abc import Sequence

from .marks import BAR, BLANK, TAB, Mark, Misfit, Row, has_written_empty
from .spellings import EMPTY

Fields = list[list[Mark]]


def table_cells(rows: Sequence[Row], side: int) -> list[Mark] | None:
    """The cells, or None if the rows are no such table. It may have blank margins."""
    table = [[_without_underline(field) for field in fields] for fields in _fields(rows, side)]
    if any(len(field) > 1 for fields in table for field in fields):
        return None
    cells = [[field[0] if field else BLANK for field in fields] for fields in table]
    if len(cells) == 1 and len(cells[0]) == side * side and not has_written_empty(rows):
        return cells[0]
    widths = {len(row) for row in cells}
    if len(cells) < side or min(widths) < side:
        return None
    # If empty cells are written out, a short row is missing a cell, not a blank margin.
    if len(widths) > 1 and any(mark.cell == EMPTY and mark is not BLANK for row in cells for mark in row):
        return None
    return _without_margins(cells, side)


def _fields(rows: Sequence[Row], side: int) -> list[Fields]:
    """The fields of each row, inside its frame. Blank lines are skipped."""
    if any(mark.text != TAB for row in rows for mark in row.dividers[:1]):
        rows = [row for row in rows if row.cells or any(mark.text != TAB for mark in row.dividers[:1])]
    barred = {row for row in rows if sum(mark.text in (BAR, TAB) for mark in row.dividers) == side + 1}
    framed = barred if all(row.is_framed for row in barred) else set()
    table = [row.fields[1:-1] if row in framed else row.fields for row in rows]
    return [fields for fields in table if any(fields) or len(fields) >= side]


def _without_underline(field: list[Mark]) -> list[Mark]:
    """In `_X_|___|_O_`, the underscores are the rule under the row."""
    is_underlined = len(field) > 2 and field[0].text == field[-1].text == "_"
    return [mark for mark in field if mark.text != "_"] if is_underlined else field


def _without_margins(cells: list[list[Mark]], side: int) -> list[Mark] | None:
    used = [(y, x) for y, row in enumerate(cells) for x, mark in enumerate(row) if mark is not BLANK]
    if not used:
        return [BLANK] * side * side
    tops = _starts([y for y, _ in used], len(cells), side)
    lefts = _starts([x for _, x in used], min(map(len, cells)), side)
    if not tops or not lefts:
        return None
    if len(tops) > 1 or len(lefts) > 1:
        raise Misfit(f"the blank cells are ambiguous: keep {side} rows of {side}, or write . in empty cells")
    top, left = tops[0], lefts[0]
    return [mark for row in cells[top : top + side] for mark in row[left : left + side]]


def _starts(used: list[int], available: int, side: int) -> range:
    """Where `side` rows (or columns) can start, if they are to cover all the used ones."""
    return range(max(0, max(used) - side + 1), min(min(used), available - side) + 1)
