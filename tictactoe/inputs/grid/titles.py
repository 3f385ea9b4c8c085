"""Telling a title from a mistyped row."""

import re

from ..lines import SEPARATORS, blanked
from .marks import Mark, Row

#: A letter of any alphabet, or a byte that could not be decoded.
LETTER = r"(?:[^\W\d_]|[\udc80-\udcff])"

_WORD = re.compile(f"{LETTER}{{2}}")
_DATE = re.compile(r"\s*(\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\2\d{4})\b")
_BANNER = re.compile(rf"\s*[-_]{{2,}}\s*{LETTER}{{3}}.*[-_]{{2}}")  # --- Round 2 ---
_LEAD_IN = re.compile(rf"\s*{LETTER}{{3}}[\w ]*[:=]")


def is_title(row: Row) -> bool:
    """Whether a line is words, or a date. A line that is mostly cells is a mistyped row."""
    line = row.line or ""
    if _DATE.match(line):
        return True
    is_known = all(mark.cell or mark.text.isdecimal() for mark in row.cells)
    if is_known or not _WORD.search(line):
        return False
    return bool(_BANNER.match(line)) or not _is_mostly_cells(row)


def without_lead_in(line: str) -> str:
    """Blank out a title that shares the board's first line, as in `Board: ...`."""
    lead_in = _LEAD_IN.match(line)
    return blanked(lead_in) + line[lead_in.end() :] if lead_in else line


def _is_mostly_cells(row: Row) -> bool:
    """Words are judged whole, since `X to move` is mostly the letters x, o and e."""
    words = _words(row)
    if all(2 * _cell_count(word) > len(word) for word in words):
        return True
    cells = sum(len(word) for word in words if _cell_count(word) == len(word))
    others = [word for word in words if _cell_count(word) < len(word)]
    is_prose = not any(mark.text in SEPARATORS for mark in row.dividers)
    # In prose a long word counts twice, or `X vs O` would be read as a row.
    long_words = sum(len(word) > 1 or len(word[0].text) > 1 for word in others) if is_prose else 0
    return cells > len(others) + long_words


def _cell_count(word: list[Mark]) -> int:
    return sum(bool(mark.cell) for mark in word)


def _words(row: Row) -> list[list[Mark]]:
    """The runs of marks that have nothing between them."""
    words: list[list[Mark]] = []
    end = None
    for mark in row.cells:
        if mark.place[1] != end:
            words.append([])
        words[-1].append(mark)
        end = mark.place[1] + len(mark.text)
    return words
