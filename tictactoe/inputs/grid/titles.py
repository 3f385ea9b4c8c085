"""Telling a title from a mistyped row."""

import re

from ..errors import UNDECODED
from ..text import SEPARATORS
from .coordinates import columns_named
from .marks import Row, row_of, words_in
from .ruling import is_dashes, is_rule
from .spellings import Spelling

#: A letter of any alphabet, or a byte that did not decode.
LETTER = rf"(?:[^\W\d_]|{UNDECODED})"
DATE = r"^\s*(\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\2\d{4})\b"
_BANNER = rf"\s*[-_]{{2,}}\s*{LETTER}{{3}}.*[-_]{{2}}"  # --- Round 2 ---


def split_titles(lines: list[str], sides: range, spelling: Spelling) -> tuple[list[str], list[Row]]:
    """The lines of titles, and the rows below the last of them. The last line of all is never a title."""
    rows = [row_of(line, number, spelling) for number, line in enumerate(lines, 1)]
    last = max((index for index, row in enumerate(rows) if row.marks), default=0)
    start = 0
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if not row.cells or is_rule(line) or is_dashes(line):
            continue
        if index == last or columns_named(row, sides) or not _is_title(line, spelling):
            title, rest = split_lead_in(line)
            rows[index] = row_of(rest, index + 1, spelling)
            return [*lines[:start], *[""] * (index - start), title], rows[start:]
        start = index + 1
    return lines[:start], rows[start:]


def split_lead_in(line: str) -> tuple[str, str]:
    """A title that shares the board's first line, as `Board:` does, and the line with that blank."""
    title = found[0] if (found := re.match(rf"\s*{LETTER}{{3}}[\w ]*[:=]", line)) else ""
    return title, line.removeprefix(title).rjust(len(line))


def _is_title(line: str, spelling: Spelling) -> bool:
    """Whether a line is a date, or words. It is judged by whole words: `X to move` is mostly x, o and e."""
    if re.match(DATE, line):
        return True
    words = [word for word in words_in(line, 0, spelling) if Row(word).cells]
    is_known = all(mark.cell or mark.text.isdecimal() for word in words for mark in word)
    if is_known or not re.search(f"{LETTER}{{2}}", line):
        return False
    is_mistyped = all(2 * sum(bool(mark.cell) for mark in word) > len(word) for word in words)
    others = [word for word in words if not all(mark.cell for mark in word)]
    cell_count = sum(map(len, words)) - sum(map(len, others))
    # In prose a long word counts twice, or `X vs O` would be read as a row.
    is_prose = set(line).isdisjoint(SEPARATORS)
    weight = sum(1 + (is_prose and len(word) + len(word[0].text) > 2) for word in others)
    return bool(re.match(_BANNER, line)) or not (is_mistyped or cell_count > weight)
