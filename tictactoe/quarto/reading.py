"""Text to types: `quarto.inl`."""

import re
from contextvars import ContextVar
from typing import NamedTuple

from typelist import to_python

from ..grid import EMPTY, SPELLINGS
from ..inl import SEPARATORS, InputError, content_lines, quoted, read_text
from .position import Position
from .rules.levels import levels
from .spelling import CELLS, COLUMNS, DRAWING, SIDE, parse_piece

BOARD_FILE = "quarto.inl"
LEVELS: list[int] = to_python(levels)

#: Set by `--squares`, which has no other way to reach a program that runs as it is imported.
squares_requested = ContextVar("squares_requested", default=False)

_EMPTY_MARKS = {spelling for spelling, cell in SPELLINGS.items() if cell == EMPTY}
_VARIANTS = {"classic": False, "squares": True}
_LABELLED = re.compile(r"[\s,;|]*(hand|variant|move|result)\b\s*[:=]?", re.IGNORECASE)
_WORD = re.compile(rf"{DRAWING.pattern}|[^\s{SEPARATORS}<>*]+", re.IGNORECASE)  # <>* mark printed cells
_FIELD = re.compile(rf"[{SEPARATORS}\t]")


class _Word(NamedTuple):
    text: str
    place: tuple[int, int]


def read_position() -> Position:
    text = read_text(BOARD_FILE)
    return Position(squares=squares_requested.get()) if text is None else parse_position(text, BOARD_FILE)


def parse_position(text: str, source: str) -> Position:
    """The position, if the rules find no fault in it."""
    position = _parse(text, source)
    if squares_requested.get():
        position = position._replace(squares=True)
    if cause := position.fault():
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return position


def _parse(text: str, source: str) -> Position:
    lines, labelled = _take_labelled(content_lines(text, source), source)
    pieces = _spreadsheet_cells(lines, source) or _written_cells(lines, "hand" not in labelled, source)
    if "hand" in labelled:
        pieces.append(_piece(labelled["hand"], source) if labelled["hand"].text else None)
    variant = labelled.get("variant")
    if variant and variant.text.lower() not in _VARIANTS:
        cause = f"unknown variant {quoted(variant.text)}: expected {' or '.join(_VARIANTS)}"
        raise InputError(source, cause, variant.place)
    hand = pieces.pop() if len(pieces) > len(CELLS) else None
    return Position(tuple(pieces), hand, _VARIANTS[variant.text.lower()] if variant else False)


def _take_labelled(lines: list[str], source: str) -> tuple[list[str], dict[str, _Word]]:
    """The lines of the board, with the others blanked; and what follows each label."""
    board, labelled = [], {}
    for number, line in enumerate(lines, 1):
        label = _LABELLED.match(line)
        board.append("" if label else line)
        if label:
            name = label[1].lower()
            if name in labelled:
                raise InputError(source, f"{name} is given twice", (number, label.start(1) + 1))
            nothing = _Word("", (number, label.end() + 1))
            labelled[name] = _joined(_words(line, number, label.end())) or nothing
    return board, labelled


def _written_cells(lines: list[str], may_end_in_hand: bool, source: str) -> list[int | None]:
    rows = _without_coordinates([_words(line, number) for number, line in enumerate(lines, 1)], source)
    found = [word for row in rows for word in row]
    pieces = [_piece(word, source) for word in found]
    _refuse_ragged(rows, source)
    if not len(CELLS) <= len(found) <= len(CELLS) + may_end_in_hand:
        place = found[len(CELLS)].place if len(found) > len(CELLS) else None
        advice = "" if place else ": write . for each empty one"
        raise InputError(source, f"expected {len(CELLS)} cells, found {len(found)}{advice}", place)
    return pieces


def _refuse_ragged(rows: list[list[_Word]], source: str) -> None:
    """In a board that is laid out as a square, a slip would move every later piece, or make one the hand."""
    if len(rows) in (SIDE, SIDE + 1):
        for row in rows[:SIDE]:
            if len(row) != SIDE:
                raise InputError(source, f"expected {SIDE} cells in this row, found {len(row)}", row[0].place)


def _without_coordinates(rows: list[list[_Word]], source: str) -> list[list[_Word]]:
    """The rows that are not blank. Under a line of column letters, each starts with its number."""
    rows = [row for row in rows if row]
    if not rows or [word.text.lower() for word in rows[0]] != list(COLUMNS):
        return rows
    for number, row in enumerate(rows[1 : SIDE + 1], 1):
        if row[0].text != str(number) or len(row) == 1:
            cause = f"under the column letters, expected the row number {number} and {SIDE} cells"
            raise InputError(source, cause, row[0].place)
        del row[0]
    return rows[1:]


def _spreadsheet_cells(lines: list[str], source: str) -> list[int | None]:
    """The cells of a table in which blank means empty; none if the lines are no such table."""
    table = [_fields(line, number) for number, line in enumerate(lines, 1) if line.strip(" ")]
    if len({len(row) for row in table}) != 1:
        return []
    rows = _board_part([any(row) for row in table])
    columns = _board_part([any(column) for column in zip(*table, strict=True)])
    fields = [table[row][column] for row in rows for column in columns]
    return [_piece(field, source) if field else None for field in fields]


def _board_part(is_used: list[bool]) -> range:
    """The four rows, or columns, that take in all the used ones; none unless there is just one choice."""
    spans = [range(start, start + SIDE) for start in range(len(is_used) - SIDE + 1)]
    fitting = [span for span in spans if sum(is_used[index] for index in span) == sum(is_used)]
    return fitting[0] if len(fitting) == 1 else range(0)


def _fields(line: str, number: int) -> list[_Word | None]:
    fields, start = [], 0
    for field in _FIELD.split(line):
        fields.append(_joined(_words(line[: start + len(field)], number, start)))
        start += len(field) + 1
    return fields


def _joined(found: list[_Word]) -> _Word | None:
    return _Word(" ".join(word.text for word in found), found[0].place) if found else None


def _words(line: str, number: int, start: int = 0) -> list[_Word]:
    """Empty cells need nothing between them, so each mark of `....` is a word."""
    found = []
    for match in _WORD.finditer(line, start):
        texts = list(match[0]) if _EMPTY_MARKS.issuperset(match[0].lower()) else [match[0]]
        found += [_Word(text, (number, column)) for column, text in enumerate(texts, match.start() + 1)]
    return found


def _piece(word: _Word, source: str) -> int | None:
    is_empty = word.text.lower() in (*_EMPTY_MARKS, "none")
    return None if is_empty else parse_piece(word.text, source, word.place)
