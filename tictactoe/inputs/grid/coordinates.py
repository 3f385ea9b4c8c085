"""The letters and numbers that name a board's columns and rows."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .marks import DIVIDERS, Mark, Misfit, Row

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_LETTERS_OF_GO = _LETTERS.replace("i", "")


class Labelled(NamedTuple):
    """A board's rows without their coordinates."""

    rows: Sequence[Row]
    #: The line of column labels, if there was one.
    header: Row | None
    #: The side, if the coordinates gave it.
    side: int | None


def columns_named(row: Row, sides: range) -> int | None:
    """How many columns a line names, if it is nothing but their labels."""
    return _headers(sides).get("".join([mark.text for mark in row.cells]).lower())


def without_coordinates(rows: Sequence[Row], sides: range, spare: int) -> Labelled:
    """`spare` is how many rows with no label may follow the board."""
    rows, header = _without_column_labels(rows, sides)
    side = columns_named(header, sides) if header else None
    written = [row for row in rows if row.cells]
    count = side or (sides[0] if len(sides) == 1 else len(written))
    if count not in sides or not _are_labelled(written[:count], count, header is not None):
        return Labelled(rows, header, side)
    if len(written) > count + spare:
        raise Misfit(f"expected {count} rows, found {len(written)}", written[count].cells[0].place)
    return Labelled([*_without_labels(written[:count], count), *written[count:]], header, count)


def _without_column_labels(rows: Sequence[Row], sides: range) -> tuple[Sequence[Row], Row | None]:
    """The other rows, and the labels, which may be above them, below them, or both."""
    labels = None
    for _ in "top", "bottom":
        first = next((index for index, row in enumerate(rows) if row.cells), None)
        if first is not None and _is_header(rows[first], rows[first + 1 :], sides):
            labels, rows = labels or rows[first], rows[first + 1 :]
        rows = rows[::-1]
    return rows, labels


def _runs(count: int) -> list[list[str]]:
    """Each sequence of labels for `count` columns or rows."""
    numbers = [range(first, first + count) for first in (0, 1)]
    return [
        list(_LETTERS[:count]),
        list(_LETTERS_OF_GO[:count]),
        *[[format(number, style) for number in run] for run in numbers for style in ("d", "02d", "x")],
        *[[f"{number % 10}" for number in run] for run in numbers],
    ]


@cache
def _headers(sides: range) -> dict[str, int]:
    return {"".join(run): len(run) for side in sides for run in _runs(side)}


def _is_header(first: Row, rest: Sequence[Row], sides: range) -> bool:
    """Whether `first` labels the columns. `1 2 3` does only if there are enough rows without it."""
    side = columns_named(first, sides)
    if not side or not first.cells[0].text.isdecimal():
        return bool(side)
    rest = [row for row in rest if row.marks]
    if [row.marks[0].text.lower() for row in rest] in _runs(side):
        return True
    # In Quarto, a last line of one item may be the piece in hand.
    return len(rest) >= side and (len(rest[side - 1].marks) > 1 or len(rest[0].cells) < side)


def _are_labelled(rows: Sequence[Row], side: int, has_header: bool) -> bool:
    """Whether each row starts with its label. Rows may count up or down: they are read as they are drawn."""
    found = [row.cells[0].text.lower().rstrip(".:") for row in rows]
    could_be_cells = not has_header and _LETTERS[0] not in found
    if could_be_cells and not all(_has_room_for_label(row, side) for row in rows):
        return False
    runs = [run[::step] for run in _runs(side) for step in (1, -1)]
    labels = max(runs, key=lambda run: sum(map(str.__eq__, run, found)))
    wrong = [(row, label) for row, label, text in zip(rows, labels, found, strict=False) if label != text]
    if 2 * (len(rows) - len(wrong)) <= side or (wrong and not has_header):
        return False
    if wrong:
        row, label = wrong[0]
        raise Misfit(f"expected this row to start with its label, {label}", row.cells[0].place)
    return True


def _has_room_for_label(row: Row, side: int) -> bool:
    """Whether a row has more cells, or more fields inside its frame, than the board is wide."""
    return max(len(row.cells), len(row.fields) - 2 * row.is_framed) > side


def _without_labels(rows: Sequence[Row], side: int) -> list[Row]:
    is_on_both_sides = all(len(row.cells) > 1 and row.cells[-1].text == row.cells[0].text for row in rows)
    has_stops = all(_has_stop(row, side) for row in rows)
    stripped = []
    for row in rows:
        start = row.marks.index(row.cells[1 if has_stops else 0]) + 1
        end = row.marks.index(row.cells[-1]) if is_on_both_sides else None
        stripped.append(Row(_inside(row.marks[start:end], side), row.line))
    return stripped


def _has_stop(row: Row, side: int) -> bool:
    """Whether the label ends as in `a:` or `1.`. A `.` is an empty cell, unless the row has one too many."""
    second = row.cells[1].text if len(row.cells) > 1 else ""
    return second == ":" or (second == "." and len(row.cells) == side + 2)


def _inside(marks: Sequence[Mark], side: int) -> Sequence[Mark]:
    """The marks without the divider that ends the label, and without blank fields beyond the board."""
    if sum(mark.text in DIVIDERS for mark in marks) < side or marks[0].text not in DIVIDERS:
        return marks
    row = Row(marks[1:])
    if len(row.fields) > side and not any(row.fields[side:]):
        return row.marks[: row.marks.index(row.dividers[side - 1])]
    return row.marks
