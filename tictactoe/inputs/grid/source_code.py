"""A board in source code: the code around it, and rows that end at a bracket or a slash."""

import re
from collections.abc import Iterator

from ..text import blanked, unquoted
from .marks import Mark, Misfit, Row, Rows
from .spellings import EMPTY

_CODE = r"""(?imx)
      ^ [ \t]* [a-z_] [\w \t\[\]<>:,.*]* = (?= \s*+ [\w.! ]* [\[({"] )  # char board[3][3] =
    | (?<! [\w.] ) (?: \w+ \. )? array (?= \( )                         # np.array(
    | , \s* dtype = [^(),]* (?= \) )                                    # , dtype='<U1')
    | \b new [ ]+ \w+ (?: \[ \d* \] )+ | \b vec!                        # new char[][]
    | " board " [ ]* : | " \w+ " [ ]* : (?= \s* \[ )                    # "cells": [
"""
_STRING = r'"([^"\n]*)"'
#: In a `Row.shape`: cells between brackets or slashes, or blank fields that do not only separate two lists.
_ROW = r"(?<![c,;|\t])(?:[,;|\t]*+c[c,;|\t]*|[,;|\t]{2,}+(?![\[({]|$)|(?<=/)[,;|\t]+$)"
#: In a `Row.shape`: brackets as in `[X][ ][O]`, `1) x o x` and `1 [x, o, x]`.
_BOX = r"[\[({]c?[\])}]|^c\)(?=c)|^c+[\[({][c,;|\t]*[\])}]"


def without_code(lines: list[str]) -> list[str]:
    """The lines with no code and no quotes. In a list, a blank in quotes becomes a `.`."""
    text = re.sub(_CODE, blanked, "\n".join(lines))
    start = found.start() if (found := re.search(r'[\[({]\s*(?:"|\w+\s*,)', text)) else len(text)
    strings = re.findall(_STRING, text[start:])
    are_rows = len(strings) > 1 and all(len(string) == len(strings) for string in strings)

    def marked(string: re.Match[str]) -> str:
        if are_rows:
            return string[0].replace(" ", ".")
        return string[0] if string[1].strip() else ".".ljust(len(string[0]))

    return unquoted(text[:start] + re.sub(_STRING, marked, text[start:])).split("\n")


def split_rows(lines: Rows) -> Iterator[Row]:
    """Each innermost list is a row, however many lines it takes. So is each stretch between slashes."""
    pending: list[Mark] = []
    depth = 0
    for line in map(_without_boxes, lines):
        if not depth and set(line.shape).isdisjoint("/[](){}"):
            yield line
            continue
        pending += line.marks
        depth += sum(map(line.shape.count, "[({")) - sum(map(line.shape.count, "])}"))
        if not depth:
            joined, pending = Row(pending), []
            for row in re.finditer(_ROW, joined.shape):
                yield Row(joined.marks[row.start() : row.end()])
    if pending:
        raise Misfit("the brackets from here on are not in pairs", pending[0].place)


def _without_boxes(line: Row) -> Row:
    """Remove brackets that do not end a row. An empty pair is an empty cell."""
    marks = list(line.marks)
    for box in reversed(list(re.finditer(_BOX, line.shape))):
        found = marks[box.start() : box.end()]
        inside = [mark for mark in found if mark.text not in set("[](){}")]
        marks[box.start() : box.end()] = inside or [Mark(" ", found[0].place, EMPTY)]
    return line if marks == line.marks else Row(marks, line.line)
