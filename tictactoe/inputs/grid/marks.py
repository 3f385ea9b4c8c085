"""Splitting a line into marks, and a row into fields."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from ..errors import Place
from ..lines import SEPARATORS
from .spellings import EMPTY, Spelling

TAB = "\t"
BAR = "|"
SLASH = "/"
OPENING = "[({"
CLOSING = "])}"
DIVIDERS = frozenset(SEPARATORS + TAB)
PUNCTUATION = DIVIDERS | set(SLASH + OPENING + CLOSING)

_PUNCTUATION = re.escape("".join(sorted(PUNCTUATION)))
_HIGHLIGHTS = "<>*"  # round a last move, a winning line, or Markdown's bold
_LARGEST_DIGIT = 9


class Misfit(Exception):
    """The text is not a board, in the way that is being tried."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        self.cause = cause
        self.place = place


class Mark(NamedTuple):
    """A cell, a number, a piece of punctuation, or something unknown."""

    text: str
    place: Place
    #: The cell that it spells, or "".
    cell: str = ""


#: An empty cell in which nothing is written.
BLANK = Mark("", (0, 0), EMPTY)


class Row:
    """The marks of one line. `line` is None for a row that brackets or slashes delimit instead."""

    def __init__(self, marks: Sequence[Mark], line: str | None = None) -> None:
        self.marks = marks
        self.line = line
        #: The marks that are not punctuation.
        self.cells = [mark for mark in marks if mark.text not in PUNCTUATION]

    @cached_property
    def dividers(self) -> list[Mark]:
        """The separators between fields. Tabs count only if there are no others, apart from a frame."""
        found = [mark for mark in self.marks if mark.text in DIVIDERS]
        visible = [mark for mark in found if mark.text != TAB]
        if self.is_framed and len(visible) == 2:
            inside = found[found.index(visible[0]) : found.index(visible[1]) + 1]
            return inside if len(inside) - len(visible) > 1 else visible
        return visible or found

    @cached_property
    def fields(self) -> list[list[Mark]]:
        """The cells before, between and after the dividers."""
        dividers = set(self.dividers)
        fields: list[list[Mark]] = [[]]
        for mark in self.marks:
            if mark in dividers:
                fields.append([])
            elif mark.text not in PUNCTUATION:
                fields[-1].append(mark)
        return fields

    @cached_property
    def is_framed(self) -> bool:
        """Whether there is a bar at each end."""
        shown = [mark.text for mark in self.marks if mark.text != TAB]
        return len(shown) > 1 and shown[0] == shown[-1] == BAR


def has_written_empty(rows: Sequence[Row]) -> bool:
    return any(mark.cell == EMPTY for row in rows for mark in row.cells)


def line_reader(spelling: Spelling, largest_side: int) -> Callable[[str, int], Row]:
    """A function from a line and its number to its row."""
    highlights = _HIGHLIGHTS if spelling.is_word else ""
    alternatives = [spelling.phrase, f"[{_PUNCTUATION}]", rf"[^\s{_PUNCTUATION}{highlights}]+"]
    word = re.compile("|".join(filter(None, alternatives)), re.IGNORECASE)
    has_long_numbers = largest_side**2 > _LARGEST_DIGIT
    character = re.compile(r"0{0,2}[1-9][0-9]*|." if has_long_numbers else ".")

    @cache
    def parts(text: str) -> list[tuple[str, int, str]]:
        """The marks of a word, each with its offset and its cell."""
        if cell := spelling.cell(text):
            return [(text, 0, cell)]
        if spelling.is_word and any(spelling.cell(each) != EMPTY for each in set(text)):
            return [(text, 0, "")]
        return [(part[0], part.start(), spelling.cell(part[0])) for part in character.finditer(text)]

    def read(line: str, number: int) -> Row:
        marks = [
            Mark(text, (number, match.start() + offset + 1), cell)
            for match in word.finditer(line.replace("**", "  "))
            for text, offset, cell in parts(match[0])
        ]
        return Row(marks, line)

    return read
