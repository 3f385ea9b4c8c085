"""Piskvork's `.psq`: a header, a line `x,y,milliseconds` for each move, then the players and the result."""

import re
from collections.abc import Iterator

from ...inputs.errors import InputError, quoted
from ...inputs.lines import unquoted
from ..spelling import is_on_board
from . import Record, Turn, square_size
from .move_list import is_title

_HEADER = re.compile(r"\s*Piskvorky\s+(\d+x\d+)[\s,;]+\d+:\d+", re.IGNORECASE)
_NUMBER = r"\s*+(-?[0-9]{1,12}) *"
_MOVE = re.compile(rf"{_NUMBER}[,;\t]{_NUMBER}(?:[,;\t]{_NUMBER})?[,;]*")
_NEAR_MOVE = re.compile(r"\s*[0-9]+[\s,;.]+[0-9]|[^,]*,[^,]*,\s*[0-9]+$")


def parse(lines: list[str], source: str) -> Record | None:
    """The record, or None if the lines are in another format."""
    lines = [unquoted(line).rstrip() for line in lines]
    for number, line in enumerate(lines, 1):
        if header := _HEADER.match(line):
            size = square_size(header[1], source, (number, header.start(1) + 1))
            return Record(size, _turns(lines, number, size, source))
        if line and not is_title(line):
            break
    return None


def _turns(lines: list[str], start: int, size: int, source: str) -> Iterator[Turn]:
    end = None  # the first line that is not a move
    for number, line in enumerate(lines[start:], start + 1):
        move = _MOVE.fullmatch(line)
        if move and not end:
            point = int(move[1]) - 1, int(move[2]) - 1
            if not is_on_board(point, size):
                cause = f"{quoted(line.strip())} is off the board: expected x and y from 1 to {size}"
                raise InputError(source, cause, (number, 1))
            yield Turn(point, (number, 1))
        elif (move and move[3]) or (not end and _NEAR_MOVE.match(line)):  # a typo, not the end of the moves
            wrong = end or number
            cause = f"{quoted(lines[wrong - 1].strip())} is not a move: expected x,y,milliseconds"
            raise InputError(source, cause, (wrong, 1))
        elif line.strip(" ,;\t"):
            end = end or number
