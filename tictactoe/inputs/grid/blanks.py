"""Boards whose empty cells are left blank. A mark's field, or its column in the text, gives its cell."""

from collections.abc import Iterator, Sequence

from .marks import Mark, Misfit, Row, Rows, has_written_empty
from .spellings import EMPTY

_BLANK = Mark("", (0, 0), EMPTY)
_WIDEST_CELL = 4


def table_cells(rows: Rows, side: int) -> list[Mark] | None:
    """The cells, if the rows are a table with at most one mark in each field. It may have blank margins."""
    rows = [row for row in rows if row.cells or len(row.fields) >= side]
    if any(set(row.shape) - {"c", "\t"} for row in rows):
        rows = [row for row in rows if row.shape.strip("\t")]
    is_framed = all(row.is_framed for row in rows if len(row.fields) == side + 2)
    inside = [row.fields[1:-1] if is_framed and len(row.fields) == side + 2 else row.fields for row in rows]
    table = [list(map(_without_underline, fields)) for fields in inside]
    if any(len(field) > 1 for fields in table for field in fields):
        return None
    cells = [[field[0] if field else _BLANK for field in fields] for fields in table]
    if len(cells) == 1 and len(cells[0]) == side * side and not has_written_empty(rows):
        return cells[0]
    used = {(y, x): mark for y, row in enumerate(cells) for x, mark in enumerate(row) if mark is not _BLANK}
    widths = {len(row) for row in cells}
    # If empty cells are written out, a short row is missing a cell, not a blank margin.
    if len(widths) > 1 and any(mark.cell == EMPTY for mark in used.values()):
        return None
    tops = _starts([y for y, _ in used], len(cells), side)
    lefts = _starts([x for _, x in used], min(widths, default=0), side)
    if not tops or not lefts:
        return None
    if used and len(tops) * len(lefts) > 1:
        raise Misfit(f"the blank cells are ambiguous: keep {side} rows of {side}, or write . in empty cells")
    return [mark for row in cells[tops[0] :][:side] for mark in row[lefts[0] :][:side]]


def _without_underline(field: list[Mark]) -> list[Mark]:
    """In `_X_|___|_O_`, the underscores are the rule under the row."""
    is_underlined = len(field) > 2 and field[0].text == field[-1].text == "_"
    return [mark for mark in field if mark.text != "_"] if is_underlined else field


def _starts(used: list[int], available: int, side: int) -> list[int]:
    """Where `side` rows (or columns) can start, if they are to cover all the used ones."""
    first, last = min(used, default=available), max(used, default=0)
    return [start for start in range(available - side + 1) if start <= first and last < start + side]


def aligned_cells(rows: Rows, side: int, header: Row | None, rules: Rows) -> list[Mark] | None:
    """The cells, if there are no dividers and exactly one way to put the marks in columns."""
    if len(rows) != side:
        rows = [row for row in rows if row.line]
    fields = 3 if all(row.is_framed for row in rows) else 1
    is_undivided = all(row.line is not None and len(row.fields) == fields for row in rows)
    if len(rows) != side or has_written_empty(rows) or not is_undivided:
        return None
    if header and len(header.cells) == side:
        return _under([mark.place[1] for mark in header.cells], rows)
    choices = [columns for extent in _extents(rows, rules) for columns in _evenly_spaced(extent, side)]
    boards = {tuple(cells) for columns in choices if (cells := _under(columns, rows))}
    return list(boards.pop()) if len(boards) == 1 and (rules or any(row.marks for row in rows)) else None


def _evenly_spaced(extent: range, side: int) -> Iterator[range]:
    """The ways to spread the board's columns across the extent, with at most half a cell at each end."""
    for pitch in range(1, _WIDEST_CELL + 1):
        margin, is_uneven = divmod(len(extent) - (side - 1) * pitch - 1, 2)
        if 0 <= margin <= pitch // 2 and not is_uneven:
            yield extent[margin::pitch][:side]


def _extents(rows: Rows, rules: Rows) -> list[range]:
    """The columns of text that the board may take up: inside its frame, or along its rules or its lines."""
    if all(row.is_framed for row in rows):
        frames = {range(row.marks[0].place[1] + 1, row.marks[-1].place[1]) for row in rows}
        # Two bars may instead enclose the middle column, as in `  |X|  `.
        is_one_column = len({mark.place[1] for row in rows for mark in row.cells}) <= 1
        frame = frames.pop()
        return [] if frames or (is_one_column and frame.start > len(frame)) else [frame]
    drawn = [rule.line or "" for rule in rules]
    along_rules = {range(len(line) - len(line.lstrip()) + 1, len(line.rstrip()) + 1) for line in drawn}
    along_lines = {range(1, len(row.line or "") + 1) for row in rows}
    if len(rows[0].line or "") <= max(map(len, drawn), default=0):  # they may have lost trailing spaces
        along_lines = set()
    return [extents.pop() for extents in (along_rules, along_lines) if len(extents) == 1]


def _under(columns: Sequence[int], rows: Rows) -> list[Mark] | None:
    """The cells, if each mark stands in a column of its own."""
    cells = []
    for row in rows:
        covered = {mark.place[1] + offset: mark for mark in row.cells for offset in range(len(mark.text))}
        cells += [covered.get(column, _BLANK) for column in columns]
    written = [mark for row in rows for mark in row.cells]
    return cells if [mark for mark in cells if mark is not _BLANK] == written else None
