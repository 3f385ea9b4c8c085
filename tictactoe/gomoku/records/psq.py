"""Piskvork's `.psq`: a header, a line `x,y,milliseconds` for each move, then the players and the result."""

import re

from ...inputs.errors import InputError, quoted
from ...inputs.statements import Statement
from ...inputs.text import unquoted
from ..spelling import is_on_board
from . import Record, Turn, square_size
from .move_list import title_count

_HEADER = re.compile(r"\s*Piskvorky\s+(\d+x\d+)[\s,;]+\d+:\d+", re.IGNORECASE)
_NUMBER = r"\s*+(-?[0-9]{1,12}) *"
_MOVE = re.compile(rf"{_NUMBER}[,;\t]{_NUMBER}(?:[,;\t]{_NUMBER})?[,;]*")
_NEAR_MOVE = re.compile(r"\s*\d+(?:\s*[,;\t][\s,;]*\d|[\s.]+\d[^a-zA-Z]*$)|[^,]*,[^,]*,\s*\d+$")
#: Gomocup's judge ends a record with the result and the name of the league, as in `0,Standard1`.
_LEAGUE = re.compile(r"\s*-?\d[,;\t].*?(freestyle|standard|renju|caro)", re.IGNORECASE)
_PROGRAM = re.compile(r".*\.(?:exe|zip)\b", re.IGNORECASE)


def parse(lines: list[str], source: str) -> Record | None:
    """The record, or None if the lines are in another format."""
    lines = [unquoted(line).rstrip() for line in lines]
    for number, line in enumerate(lines[: title_count(lines) + 1], 1):
        if header := _HEADER.match(line):
            size = square_size(header[1], source, (number, header.start(1) + 1))
            return _record(lines, number, size, source)
    return None


def _record(lines: list[str], start: int, size: int, source: str) -> Record:
    turns, rules, titles = [], [], lines[: start - 1] + [""] * (len(lines) - start + 1)
    end = None  # the first line that is not a move
    for number, line in enumerate(lines[start:], start + 1):
        move = _MOVE.fullmatch(line)
        if move and not end:
            point = int(move[1]) - 1, int(move[2]) - 1
            if not is_on_board(point, size):
                cause = f"{quoted(line.strip())} is off the board: expected x and y from 1 to {size}"
                raise InputError(source, cause, (number, 1))
            turns.append(Turn(point, (number, 1)))
        elif (move and move[3]) or (not end and _NEAR_MOVE.match(line)):  # a typo, not the end of the moves
            wrong = end or number
            cause = f"{quoted(lines[wrong - 1].strip())} is not a move: expected x,y,milliseconds"
            raise InputError(source, cause, (wrong, 1))
        elif line.strip(" ,;\t"):
            end = end or number
            if league := _LEAGUE.match(line):
                rules.append(Statement(league[1], (number, league.start(1) + 1)))
            elif not _PROGRAM.match(line) and "-1" not in lines[number : number + 2]:  # not a player's name
                titles[number - 1] = line
    return Record(size, turns, rules=rules, titles=titles)
