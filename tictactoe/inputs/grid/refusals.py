"""Refusing a drawing whose cells may have shifted, or whose marks could mean two things."""

import re

from ..errors import quoted
from .marks import Mark, Misfit, Rows
from .ruling import is_solid
from .spellings import DOUBTFUL_BLANKS, EMPTY


def refuse_ragged(rows: Rows, side: int, is_strict: bool) -> None:
    """Refuse a row of the wrong width. Unless `is_strict`, lines count as rows only if most are right."""
    is_mostly_square = len(rows) == side and 2 * sum(len(row.cells) == side for row in rows) > side
    listed = [row for row in rows if row.line is None]
    is_nested = 1 < len(listed) < sum(len(row.cells) for row in listed)
    for row in rows[:side] if is_strict or is_mostly_square else listed if is_nested else []:
        if len(row.cells) != side:
            raise Misfit(f"expected {side} cells in this row, found {len(row.cells)}", row.cells[0].place)


def refuse_stray_dashes(rows: Rows, side: int) -> None:
    """Refuse a line of dashes that may be a rule: one that is neither whole rows nor evenly wrapped text."""
    is_wrapped = len({len(row.cells) for row in rows[:-1]}) <= 1
    others = [mark for row in rows if not is_solid(row.line) for mark in row.cells]
    empties = {mark.text for mark in others if mark.cell == EMPTY}
    before = 0
    for row in rows:
        first, width = row.cells[0], len(row.cells)
        is_foreign = width > side and empties and first.text not in empties
        if is_solid(row.line) and (is_foreign or (not is_wrapped and (before % side or width % side))):
            raise Misfit("this line could be a rule or empty cells: write . in each empty cell", first.place)
        before += width


def refuse_stray_blanks(rows: Rows, side: int) -> None:
    """Refuse a blank field among written cells, unless it is a margin around whole rows."""
    for row in rows:
        # A leading or doubled separator; in a line of whole rows, only one that lies between two cells.
        pattern = r"^[,;|]|(?<=([,;|]))\1" if len(row.cells) % side else r"(?<=c([,;|]))\1(?=.*c)"
        if blank := re.search(pattern, row.shape):
            cause = f"a blank cell as well as {side * side} written ones: remove one or the other"
            raise Misfit(cause, row.marks[blank.start()].place)


def with_empties(cells: list[Mark]) -> list[Mark]:
    """`b`, and a cell's own number from 0 or from 1, mean empty only if every empty cell is written so."""
    empties = {mark.text.lower() for mark in cells if mark.cell == EMPTY}
    numbered = [index for index, mark in enumerate(cells) if not mark.cell]
    first = int(not numbered or cells[numbered[0]].text.lstrip("0") != str(numbered[0]))
    for number, mark in enumerate(cells, first):
        if not mark.cell and mark.text.lstrip("0") != str(number):
            cause = f"{quoted(mark.text)} is not this cell's own number, {number}: expected that, x or o"
            raise Misfit(cause, mark.place)
        if (not mark.cell or mark.text.lower() in DOUBTFUL_BLANKS) and empties - {mark.text.lower()}:
            raise Misfit(f"{quoted(mark.text)} is ambiguous: write every empty cell so, or none", mark.place)
    if first == 0 and cells[0].text == "0":
        if any(other.text == "0" for other in cells[1:]):
            raise Misfit("0 could be O or this cell's number: write O as a letter", cells[0].place)
        cells = [cells[0]._replace(cell=EMPTY), *cells[1:]]
    return [mark._replace(cell=mark.cell or EMPTY) for mark in cells]
