"""The lines that are drawn between and around rows.

`+---+` can only be a rule. But `-` and `_` also spell an empty cell, so a line of them is compared
with the other lines to decide whether it is a rule or a row.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .marks import Row, has_written_empty

_BOX_DRAWING = "\u2500-\u2572\u2574-\u257f"  # all but the cross, which is an X
_DRAWN = re.compile(rf"[-_=~‾¯*+:|\s{_BOX_DRAWING}]*")
_SURELY_DRAWN = re.compile(rf"[=~‾¯{_BOX_DRAWING}]|[+:] ?[-_]|[-_] ?[+:]|\*{{3}}")
_DASHES = re.compile(r"(?:[-_|]|[^\S\t])*")
_FEWEST_DASHES = 3
_FEWEST_ROWS = 3


class Picture(NamedTuple):
    """One way to divide the lines into rows and rules."""

    rows: Sequence[Row]
    rules: Sequence[Row] = ()


def is_rule(line: str | None) -> bool:
    """Whether a line can be nothing but a rule."""
    return bool(line and _DRAWN.fullmatch(line) and _SURELY_DRAWN.search(line))


def is_dashes(line: str | None) -> bool:
    """Whether a line could be a rule, or else a row of empty cells."""
    return bool(line and _DASHES.fullmatch(line) and line.count("-") + line.count("_") >= _FEWEST_DASHES)


def is_solid(line: str | None) -> bool:
    """Whether a line of dashes has some that touch, as `-----` does and `- - -` does not."""
    return bool(line and is_dashes(line) and ("--" in line or "__" in line))


def pictures(lines: Sequence[Row]) -> tuple[list[Picture], list[Picture]]:
    """The pictures in which some lines of dashes are rules, and those in which all of them are cells."""
    sure = {line for line in lines if is_rule(line.line)}
    others = [line for line in lines if line.marks and line not in sure]
    choices = dict.fromkeys(map(frozenset, _dashes_as_rules(others)))
    ruled = [picture for rules in choices if rules for picture in _parted(lines, sure | rules)]
    return ruled, list(_parted(lines, sure))


def _dashes_as_rules(lines: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Each plausible choice of the lines of dashes that are rules."""
    dashes = {line for line in lines if is_dashes(line.line)}
    rows = [line for line in lines if line.cells and line not in dashes]
    counted = [*rows, *dashes] if has_written_empty(rows) else lines  # or else a blank row counts too
    if not dashes or all(len(line.cells) == len(counted) for line in counted):  # a square as it stands
        return
    yield _unlike_rows([line for line in dashes if is_solid(line.line)], rows)
    if rows and all(row.is_framed for row in rows):
        yield [line for line in dashes if not line.dividers]
    patterns = [lines[::2], lines[1::2]]  # between every two rows
    if len(lines[0].cells) != len(lines) - 2:  # above and below, and too wide or too narrow for rows
        patterns.append([lines[0], lines[-1]])
    if len(lines) > 1 and lines[0].is_framed and lines[1].is_framed:  # under the head of a Markdown table
        patterns.append([lines[1]])
    for pattern in patterns:
        if dashes.issuperset(pattern) and len({is_solid(line.line) for line in pattern}) == 1:
            yield pattern


def _unlike_rows(dashes: Sequence[Row], rows: Sequence[Row]) -> list[Row]:
    """The lines of dashes that differ from the other rows, in width or in their mark for an empty cell."""
    widths = {len(row.cells) for row in rows}
    marks = {mark.text for row in rows for mark in row.cells}
    return [line for line in dashes if len(line.cells) not in widths or line.cells[0].text not in marks]


def _parted(lines: Sequence[Row], rules: set[Row]) -> Iterator[Picture]:
    """The pictures in which these lines are the rules. A band is the lines between two rules."""
    bands: list[list[Row]] = [[]]
    for line in lines:
        if line in rules:
            bands.append([])
        else:
            bands[-1].append(line)
    drawn = [line for line in lines if line in rules]
    if _has_a_row_in_each(bands):
        top, *between, bottom = bands
        rows = [_row_of(band) for band in (top, *filter(None, between), bottom)]
        yield Picture(rows, drawn)
        # With nothing beyond the outer rules, they may be a frame and not the edges of blank rows.
        yield Picture(rows[not rows[0].marks : len(rows) - (not rows[-1].marks)], drawn)
    elif len(bands) == 2 and _is_blank_head(*bands):
        yield Picture(bands[1], drawn)
    else:
        yield Picture([line for band in bands for line in band], drawn)


def _has_a_row_in_each(bands: Sequence[Sequence[Row]]) -> bool:
    """Whether there is a rule between every two rows."""
    if len(bands) < _FEWEST_ROWS or any(sum(bool(line.cells) for line in band) > 1 for band in bands):
        return False
    marked = [band for band in bands if any(line.marks for line in band)]
    return len(marked) >= _FEWEST_ROWS or all(len(band) <= 1 for band in bands[1:-1])


def _row_of(band: Sequence[Row]) -> Row:
    """The line between two rules that holds the cells. The others, such as `  |  |  `, are padding."""
    return max(band, key=lambda line: (len(line.cells), len(line.marks)), default=Row([], " "))


def _is_blank_head(head: Sequence[Row], body: Sequence[Row]) -> bool:
    """A Markdown table must have a head. If the rows under a blank one make a square, it is not a row."""
    above, below = ([row for row in band if row.dividers] for band in (head, body))
    if len(above) != 1 or above[0].cells:
        return False
    is_framed = all(row.is_framed for row in above + below) and len(above[0].fields) > _FEWEST_ROWS + 1
    return len(below) >= len(above[0].fields) - 2 * is_framed
