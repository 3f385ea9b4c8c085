"""The rules: lines that are drawn between and around rows.

`+---+` can only be a rule. But `-` and `_` also spell an empty cell, so a line of them may be a row.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .marks import Row, Rows, has_written_empty

_BOX_DRAWING = "\u2500-\u2572\u2574-\u257f"  # all but the cross, which is an X
_DRAWN = re.compile(rf"[-_=~‾¯*+:|\s{_BOX_DRAWING}]*")
_SURELY_DRAWN = re.compile(rf"[=~‾¯{_BOX_DRAWING}]|[+:] ?[-_]|[-_] ?[+:]|\*{{3}}")
_DASHES = re.compile(r"(?:(?:\||[^\S\t])*+[-_]){3,}+(?:\||[^\S\t])*")


class Picture(NamedTuple):
    """One way to divide the lines into rows and rules."""

    rows: Rows
    rules: Rows


def is_rule(line: str | None) -> bool:
    """Whether a line can be nothing but a rule."""
    return bool(line and _DRAWN.fullmatch(line) and _SURELY_DRAWN.search(line))


def is_dashes(line: str | None) -> bool:
    """Whether a line could be a rule, or else a row of empty cells."""
    return bool(line and _DASHES.fullmatch(line))


def is_solid(line: str | None) -> bool:
    """Whether a line of dashes has some that touch, as `-----` does and `- - -` does not."""
    return bool(line and is_dashes(line) and ("--" in line or "__" in line))


def pictures(lines: Rows) -> tuple[list[Picture], list[Picture]]:
    """The pictures in which some lines of dashes are rules, and those in which all of them are cells."""
    sure = {line for line in lines if is_rule(line.line)}
    guesses = dict.fromkeys(map(frozenset, _guesses([row for row in lines if row.marks and row not in sure])))
    ruled = [picture for rules in guesses if rules for picture in _parted(lines, sure | rules)]
    return ruled, list(_parted(lines, sure))


def _guesses(lines: Rows) -> Iterator[Rows]:
    """Each plausible choice of the lines of dashes that are rules."""
    dashes = {line for line in lines if is_dashes(line.line)}
    rows = [line for line in lines if line.cells and line not in dashes]
    counted = [*rows, *dashes] if has_written_empty(rows) else lines  # or else a blank row counts too
    if not dashes or all(len(line.cells) == len(counted) for line in counted):  # a square as it stands
        return
    widths, marks = {len(row.cells) for row in rows}, {mark.text for row in rows for mark in row.cells}
    solid = [line for line in dashes if is_solid(line.line)]
    yield [line for line in solid if len(line.cells) not in widths or line.cells[0].text not in marks]
    if rows and all(row.is_framed for row in rows):
        yield [line for line in dashes if "|" not in line.shape]
    patterns = [lines[::2], lines[1::2]]  # between every two rows
    if len(lines[0].cells) != len(lines) - 2:  # above and below, and too wide or too narrow for rows
        patterns.append([lines[0], lines[-1]])
    if all(line.is_framed for line in lines[:2]):  # under the head of a Markdown table
        patterns.append(lines[1:2])
    for pattern in patterns:
        if dashes.issuperset(pattern) and len({is_solid(line.line) for line in pattern}) == 1:
            yield pattern


def _parted(lines: Rows, rules: set[Row]) -> Iterator[Picture]:
    """The pictures in which these lines are the rules. A band is the lines between two rules."""
    bands: list[list[Row]] = [[]]
    for line in lines:
        if line in rules:
            bands.append([])
        else:
            bands[-1].append(line)
    drawn = [line for line in lines if line in rules]
    if _has_a_row_in_each(bands):
        # The other lines of a band, such as `  |  |  `, are padding.
        bands = [bands[0] or [Row([], " ")], *filter(None, bands[1:-1]), bands[-1] or [Row([], " ")]]
        rows = [max(band, key=lambda row: (len(row.cells), len(row.marks))) for band in bands]
        # With nothing beyond the outer rules, they may be a frame and not the edges of blank rows.
        yield Picture(rows[not rows[0].marks : len(rows) - (not rows[-1].marks)], drawn)
    else:
        rows = [line for band in bands for line in band]
        if len(bands) == 2 and not any(row.cells for row in bands[0]):  # a Markdown table's blank head
            yield Picture(bands[1], drawn)
    yield Picture(rows, drawn)


def _has_a_row_in_each(bands: Sequence[Rows]) -> bool:
    if len(bands) <= 2 or any(sum(bool(line.cells) for line in band) > 1 for band in bands):
        return False
    marked = [band for band in bands if any(line.marks for line in band)]
    return len(marked) > 2 or all(len(band) <= 1 for band in bands[1:-1])
