"""The letters and numbers that label a board's columns and rows."""

from functools import cache
from string import ascii_lowercase

from .marks import DIVIDERS, Misfit, Row, Rows


def columns_named(row: Row, sides: range) -> int | None:
    """How many columns a line names, if it is nothing but their labels."""
    text = "".join([mark.text for mark in row.cells]).lower()
    return next((side for side in sides for run in _runs(side) if text == "".join(run)), None)


def without_coordinates(rows: Rows, sides: range) -> tuple[Rows, Row | None, int | None]:
    """The rows without their labels; the line of column labels; and the side, if the labels give it."""
    header, side = None, None
    for _ in "top", "bottom":
        first = next((index for index, row in enumerate(rows) if row.cells), None)
        if first is not None and (named := columns_named(rows[first], sides)):
            rest = rows[first + 1 :]
            # `1 2 3` may be numbered cells, unless there are enough rows without it.
            if not rows[first].cells[0].text.isdecimal() or sum(bool(row.marks) for row in rest) >= named:
                header, side, rows = header or rows[first], side or named, rest
        rows = rows[::-1]
    written = [row for row in rows if row.cells]
    count = side or (sides[0] if len(sides) == 1 else len(written))
    if count in sides and _are_labelled(written[:count], count, has_header=bool(header)):
        return [*_without_labels(written[:count], count), *written[count:]], header, count
    return rows, header, side


@cache
def _runs(count: int) -> list[list[str]]:
    """Each sequence of labels for `count` columns or rows. Go's letters skip i."""
    numbers = [range(first, first + count) for first in (0, 1)]
    return [
        *[list(letters[:count]) for letters in (ascii_lowercase, ascii_lowercase.replace("i", ""))],
        *[[format(number, style) for number in run] for run in numbers for style in ("d", "02d", "x")],
        *[[f"{number % 10}" for number in run] for run in numbers],
    ]


def _are_labelled(rows: Rows, side: int, has_header: bool) -> bool:
    """Whether each row starts with its label. Rows may count up or down: they are read as they are drawn."""
    found = [row.cells[0].text.lower().rstrip(".:") for row in rows]
    has_room = all(max(len(row.cells), len(row.fields) - 2 * row.is_framed) > side for row in rows)
    runs = [run[::step] for run in _runs(side) for step in (1, -1)]
    labels = max(runs, key=lambda run: sum(map(str.__eq__, run, found)))
    wrong = [row for row, label, text in zip(rows, labels, found, strict=False) if label != text]
    if has_header and 0 < 2 * len(wrong) < len(rows):
        raise Misfit("expected this row to start with its label", wrong[0].cells[0].place)
    return found == labels and (has_header or has_room or "a" in found)


def _without_labels(rows: Rows, side: int) -> list[Row]:
    is_on_both_sides = all(len(row.cells) > 1 and row.cells[-1].text == row.cells[0].text for row in rows)
    # A label may end as in `a:` or `1.`. But a `.` is an empty cell, unless the row has one too many.
    stops = {":", "."} if all(len(row.cells) == side + 2 for row in rows) else {":"}
    has_stops = all(len(row.cells) > 1 and row.cells[1].text in stops for row in rows)
    stripped = []
    for row in rows:
        end = row.marks.index(row.cells[-1]) if is_on_both_sides else None
        marks = row.marks[row.marks.index(row.cells[has_stops]) + 1 : end]
        dividers = [index for index, mark in enumerate(marks) if mark.text in DIVIDERS]
        # The first divider ends the label, and the last may be a frame.
        if len(dividers) >= side and dividers[0] == 0:
            has_margin = len(dividers) > side and not Row(marks[dividers[side] :]).cells
            marks = marks[1 : dividers[side] if has_margin else None]
        stripped.append(Row(marks, row.line))
    return stripped
