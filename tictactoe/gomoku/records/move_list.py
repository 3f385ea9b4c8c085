"""Moves as people type them: `k11 l12`, `1. k11 l12` or `k11l12`, perhaps under a title and a size."""

import re
from collections.abc import Iterator

from ...inputs.grid.ruling import is_dashes, is_rule, is_solid
from ...inputs.grid.titles import DATE, LETTER, split_lead_in
from ...inputs.statements import SIZE, check_titles
from ...inputs.text import SEPARATORS, blanked, unquoted
from ..spelling import DEFAULT_SIZE, SIZES, parse_point
from . import Record, Turn, square_size
from .winning_rule import TERMS

_WORD = re.compile(rf"[^\s{SEPARATORS}\[\](){{}}]+")
_MOVE = re.compile(r"[a-z]0*[1-9][0-9]*", re.IGNORECASE | re.ASCII)  # `x0` is two cells of a grid
_MOVES = re.compile(f"{_MOVE.pattern}(?:[-/]?{_MOVE.pattern})*", _MOVE.flags)
_MOVE_NUMBER = re.compile(r"(?<![\w.])[0-9]+[.)]")
_PROSE = re.compile(rf"{LETTER}{{3}}|{DATE}")
_GAP = rf"\s{SEPARATORS}"
_SIZE = re.compile(
    rf"[{_GAP}]*(?:size(?![a-z])[{_GAP}:=]*|(?=[1-9]\d?[x×][1-9]\d?\s*$))([^{_GAP}]*)[ {SEPARATORS}]*",
    re.IGNORECASE,
)


def take_size(lines: list[str], source: str) -> tuple[list[str], int | None]:
    """The lines after `size 15` or `15x15`, and the size, if the text starts so. Titles may come first."""
    for index, line in enumerate(map(unquoted, lines[: title_count(lines) + 1])):
        if stated := _SIZE.match(line):
            size = square_size(stated[1], source, (index + 1, stated.start(1) + 1))
            check_titles(list(map(unquoted, lines[:index])), source, size, TERMS)
            return [*[""] * index, blanked(stated) + lines[index][stated.end() :], *lines[index + 1 :]], size
    return lines, None


def title_count(lines: list[str]) -> int:
    """How many lines come before the first move: titles, their underlines, and blank lines."""
    return next((index for index, line in enumerate(lines) if not _is_heading(unquoted(line))), len(lines))


def is_move_list(lines: list[str]) -> bool:
    """Whether the lines hold moves, or nothing at all, and not a grid."""
    rows = list(filter(None, map(_texts, lines)))
    if not rows:
        return re.findall(r"[\[\](){}]", "".join(lines)) in ([], ["[", "]"])
    if all(word.isdecimal() for row in rows for word in row) and (len(rows) == 1 or len(rows[0]) < SIZES[0]):
        return True  # so that the error for `10,10` says how to write a move
    have_moves = [any(map(_MOVE.match, row)) for row in map(_texts, lines[title_count(lines) :]) if row]
    return any(have_moves) and have_moves.count(False) < max(SIZES[0], sum(have_moves))  # else a titled grid


def parse(lines: list[str], size: int | None, source: str) -> Record:
    lines, start = [*map(unquoted, lines), ""], title_count(lines)
    lead_in, lines[start] = split_lead_in(lines[start])
    titles = [*lines[:start], lead_in]
    for number, title in enumerate(titles, 1):
        if not size and (named := re.search(SIZE, title, re.IGNORECASE)):
            size = square_size(re.sub(r"^\D+", "", named[0]), source, (number, named.start() + 1))
    size = size or DEFAULT_SIZE
    return Record(size, _turns(lines, start, size, source), titles=titles)


def _is_heading(line: str) -> bool:
    """Whether a line is blank, a rule or prose. One that starts with a move, or is half moves, is a list."""
    are_moves = [bool(_MOVES.fullmatch(word)) for word in _texts(line)]
    is_prose = _PROSE.search(line) and not any(are_moves[:1]) and 2 * sum(are_moves) < len(are_moves)
    is_introduced = _MOVES.fullmatch("".join(_texts(split_lead_in(line)[1])))  # as in `Opening: h8`
    return not _WORD.search(line) or is_rule(line) or is_dashes(line) or bool(is_prose and not is_introduced)


def _words(line: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(_MOVE_NUMBER.sub(blanked, line))


def _texts(line: str) -> list[str]:
    return [word[0] for word in _words(unquoted(line))]


def _turns(lines: list[str], start: int, size: int, source: str) -> Iterator[Turn]:
    for number, line in enumerate(lines[start:], start + 1):
        if is_rule(line) or is_solid(line):
            continue
        for word in _words(line):
            names = _MOVE.finditer(word.string, *word.span()) if _MOVES.fullmatch(word[0]) else [word]
            for name in names:
                place = number, name.start() + 1
                yield Turn(parse_point(name[0], size, source, place), place)
