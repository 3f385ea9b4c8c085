"""A board with spaces for empty cells and no dividers. A mark's column in the text gives its cell."""

from collections.abc import Iterable, Sequence

from .marks import BLANK, Mark, Row, has_written_empty

_WIDEST_CELL = 4


def aligned_cells(
    rows: Sequence[Row], side: int, header: Row | None, rules: Sequence[Row]
) -> list[Mark] | None:
    """The cells, if there is exactly one way to align them with the header or the board's width."""
    if len(rows) != side:
        rows = [row for row in rows if row.line]
    if len(rows) != side or has_written_empty(rows) or not all(map(_has_one_field, rows)):
        return None
    if not (rules or header or any(row.marks for row in rows)) or _is_middle_column(rows):
        return None
    if header and len(header.cells) == side:
        choices: list[Sequence[int]] = [[mark.place[1] for mark in header.cells]]
    else:
        choices = [columns for extent in _extents(rows, rules) for columns in _evenly_spaced(extent, side)]
    boards = {tuple(cells) for columns in choices if (cells := _under(columns, rows))}
    return list(boards.pop()) if len(boards) == 1 else None


def _has_one_field(row: Row) -> bool:
    return row.line is not None and len(row.fields) == (3 if row.is_framed else 1)


def _is_middle_column(rows: Sequence[Row]) -> bool:
    """Whether the two bars in each row enclose the middle column, as in `  |X|  `, and not the board."""
    if not rows[0].is_framed:
        return False
    left, right = (bar.place[1] for bar in rows[0].dividers)
    return left >= right - left - 1 and len({mark.place[1] for row in rows for mark in row.cells}) <= 1


def _extents(rows: Sequence[Row], rules: Sequence[Row]) -> list[range]:
    """The columns of text that the board may take up: inside its frame, or along its rules or its lines."""
    if all(row.is_framed for row in rows):
        return _agreed(range(row.dividers[0].place[1] + 1, row.dividers[1].place[1]) for row in rows)
    along_lines = _agreed(range(1, len(row.line or "") + 1) for row in rows)
    if not rules:
        return along_lines
    drawn = [rule.line or "" for rule in rules]
    along_rules = _agreed(range(len(line) - len(line.lstrip()) + 1, len(line.rstrip()) + 1) for line in drawn)
    # Lines that are shorter than the rules have only lost their trailing spaces.
    return along_rules + [extent for extent in along_lines if extent.stop > max(map(len, drawn)) + 1]


def _agreed(extents: Iterable[range]) -> list[range]:
    """The extent in a list of one, if all are the same. Otherwise an empty list."""
    distinct = list(set(extents))
    return distinct if len(distinct) == 1 else []


def _evenly_spaced(extent: range, side: int) -> list[Sequence[int]]:
    """The ways to spread the board's columns across the extent, with at most half a cell at each end."""
    choices: list[Sequence[int]] = []
    for pitch in range(1, _WIDEST_CELL + 1):
        margin, is_uneven = divmod(len(extent) - (side - 1) * pitch - 1, 2)
        if 0 <= margin <= pitch // 2 and not is_uneven:
            choices.append(extent[margin::pitch][:side])
    return choices


def _under(columns: Sequence[int], rows: Sequence[Row]) -> list[Mark] | None:
    """The cells, if each stands in a column of its own."""
    cells = []
    for row in rows:
        covered = {mark.place[1] + offset: mark for mark in row.cells for offset in range(len(mark.text))}
        found = [covered.get(column, BLANK) for column in columns]
        if [mark for mark in found if mark is not BLANK] != row.cells:
            return None
        cells += found
    return cells
