"""Marks that mean an empty cell only if every empty cell is written so: the cell's own number, and `b`."""

from collections.abc import Sequence

from ..errors import quoted
from .marks import Mark, Misfit
from .spellings import DOUBTFUL_BLANKS, EMPTY


def with_numbers_empty(cells: Sequence[Mark]) -> list[Mark]:
    """Read each cell that holds its own number, counted from 0 or from 1, as empty."""
    numbered = {index: mark for index, mark in enumerate(cells) if not mark.cell}
    if not numbered:
        return list(cells)
    index, mark = next(iter(numbered.items()))
    first = 0 if mark.text.lstrip("0") == str(index) else 1
    for index, mark in numbered.items():
        if mark.text.lstrip("0") != str(index + first):
            cause = f"{quoted(mark.text)} is not this cell's own number, {index + first}"
            raise Misfit(f"{cause}: expected that, x or o", mark.place)
    if any(other.cell == EMPTY for other in cells):
        raise Misfit(f"{quoted(mark.text)} is ambiguous: number all the empty cells, or none", mark.place)
    if first == 0 and cells[0].text == "0":
        if any(other.text == "0" for other in cells[1:]):
            raise Misfit("0 could be O or this cell's number: write O as a letter", cells[0].place)
        numbered[0] = cells[0]
    return [mark._replace(cell=EMPTY) if index in numbered else mark for index, mark in enumerate(cells)]


def refuse_doubtful_blank(cells: Sequence[Mark]) -> None:
    """Refuse `b` if other empty cells are written differently: it may then mean "black"."""
    empties = [mark for mark in cells if mark.cell == EMPTY]
    doubtful = next((mark for mark in empties if mark.text.lower() in DOUBTFUL_BLANKS), None)
    if doubtful and len({mark.text.lower() for mark in empties}) > 1:
        cause = f"{quoted(doubtful.text)} is ambiguous: it means blank only if every empty cell is written so"
        raise Misfit(cause, doubtful.place)
