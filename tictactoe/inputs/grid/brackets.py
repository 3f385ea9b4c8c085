"""Rows that end at a bracket or a slash, and not at the end of a line."""

from collections.abc import Iterator, Sequence

from .marks import CLOSING, DIVIDERS, OPENING, PUNCTUATION, SLASH, Mark, Misfit, Row
from .spellings import EMPTY


def split_rows(lines: Sequence[Row]) -> Iterator[Row]:
    """Each innermost list is a row, however many lines it takes. So is each stretch between slashes."""
    opened: list[Mark] = []
    pending: list[Mark] = []
    is_innermost = False
    for line in lines:
        marks = _without_boxes(line.marks)
        if not opened and all(mark.text in DIVIDERS or mark.text not in PUNCTUATION for mark in marks):
            yield Row(marks, line.line)
            continue
        for mark in marks:
            if mark.text in OPENING:
                opened.append(mark)
                if pending and pending[-1].text in DIVIDERS:  # the divider separates lists, not cells
                    if (row := Row(pending)).cells:
                        yield row
                    pending = []
                is_innermost = True
            elif mark.text == ")" and not opened and len(pending) == 1:  # a label, as in `1) x o x`
                continue
            elif mark.text in CLOSING or mark.text == SLASH:
                if mark.text in CLOSING:
                    _close(opened, mark)
                if (row := Row(pending)).cells or (pending and (is_innermost or mark.text == SLASH)):
                    yield row
                pending, is_innermost = [], False
            else:
                pending.append(mark)
        if not opened:
            if (row := Row(pending)).cells or (pending and any(mark.text == SLASH for mark in marks)):
                yield row
            pending = []
    if opened:
        raise Misfit(f"this {opened[-1].text} is never closed", opened[-1].place)


def _close(opened: list[Mark], closing: Mark) -> None:
    if not opened or OPENING.index(opened.pop().text) != CLOSING.index(closing.text):
        raise Misfit(f"this {closing.text} closes nothing", closing.place)


def _without_boxes(marks: Sequence[Mark]) -> list[Mark]:
    """Remove brackets that hold one cell, as in `[X][ ][O]`. An empty pair is an empty cell."""
    kept: list[Mark] = []
    for mark in marks:
        if mark.text not in CLOSING:
            kept.append(mark)
        elif kept and kept[-1].text in OPENING:
            kept[-1] = Mark(" ", kept[-1].place, EMPTY)
        elif len(kept) > 1 and kept[-2].text in OPENING and kept[-1].text not in PUNCTUATION:
            del kept[-2]
        else:
            kept.append(mark)
    return kept
