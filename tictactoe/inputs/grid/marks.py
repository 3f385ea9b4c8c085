"""Splitting a line into marks, and a row into fields."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import Place
from ..text import SEPARATORS
from .spellings import EMPTY, Spelling

DIVIDERS = frozenset(SEPARATORS + "\t")
_PUNCTUATION = DIVIDERS | set("/[](){}")
_ESCAPED = re.escape("".join(sorted(_PUNCTUATION)))


class Misfit(Exception):
    """The text is not a board, in the reading that is being tried. It holds a cause, and perhaps a place."""


class Mark(NamedTuple):
    """One token of a line: a cell, a number, punctuation, or something unknown."""

    text: str
    place: Place
    #: The cell that it spells, or "".
    cell: str = ""


class Row:
    """The marks of one line. `line` is None for a row that brackets or slashes delimit instead."""

    def __init__(self, marks: Sequence[Mark], line: str | None = None) -> None:
        self.line = line
        self.marks = _without_padding(marks)
        #: The marks as a string, with `c` for each that is not punctuation: `|c|c||`.
        self.shape = _shape(self.marks)
        self.is_framed = len(self.shape) > 1 and self.shape[0] == self.shape[-1] == "|"
        self.cells = [mark for mark in marks if mark.text not in _PUNCTUATION]
        #: The cells before, between and after the dividers.
        self.fields: list[list[Mark]] = [[]]
        for mark in self.marks:
            if mark.text in DIVIDERS:
                self.fields.append([])
            elif mark.text not in _PUNCTUATION:
                self.fields[-1].append(mark)


Rows = Sequence[Row]


def words_in(line: str, number: int, spelling: Spelling) -> Iterator[list[Mark]]:
    """The marks of each word. A word that is not one cell is split, as `xo.` is."""
    highlights = "<>*" if spelling.is_word else ""  # around a printed last move, or a winning line
    pattern = rf"{spelling.phrase}|[{_ESCAPED}]|[^\s{_ESCAPED}{highlights}]+".removeprefix("|")
    for word in re.finditer(pattern, line.replace("**", "  "), re.IGNORECASE):  # `**` is Markdown's bold
        is_whole = len(word[0]) == 1 or spelling.cell(word[0])
        if is_whole or (spelling.is_word and set(map(spelling.cell, set(word[0]))) != {EMPTY}):
            parts = [word]
        else:
            parts = list(re.compile(spelling.symbol).finditer(word.string, *word.span()))
        yield [Mark(part[0], (number, part.start() + 1), spelling.cell(part[0])) for part in parts]


def row_of(line: str, number: int, spelling: Spelling) -> Row:
    return Row([mark for word in words_in(line, number, spelling) for mark in word], line)


def has_written_empty(rows: Rows) -> bool:
    return any(mark.cell == EMPTY for row in rows for mark in row.cells)


def _shape(marks: Sequence[Mark]) -> str:
    return "".join([mark.text if mark.text in _PUNCTUATION else "c" for mark in marks])


def _without_padding(marks: Sequence[Mark]) -> Sequence[Mark]:
    """Tabs divide a row only if nothing else does, apart from a bar at each end."""
    shape = _shape(marks)
    others, inside = shape.replace("\t", ""), shape.strip("\t")
    if set(others).isdisjoint(SEPARATORS):
        return marks
    if others == f"|{'c' * (len(others) - 2)}|" and inside.count("\t") > 1:
        return marks[shape.index("|") :][: len(inside)]
    return [mark for mark in marks if mark.text != "\t"]
