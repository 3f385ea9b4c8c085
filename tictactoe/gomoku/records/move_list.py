"""Moves as people type them: `k11 l12`, `1. k11 l12` or `k11l12`, perhaps under a title and a size."""

import re
from collections.abc import Iterator

from ...inputs.grid.ruling import is_dashes, is_rule, is_solid
from ...inputs.grid.titles import LETTER, without_lead_in
from ...inputs.lines import SEPARATORS, blanked, unquoted
from ..spelling import DEFAULT_SIZE, SIZES, parse_point
from . import Record, Turn, square_size

_WORD = re.compile(rf"[^\s{SEPARATORS}\[\](){{}}]+")
_MOVE = re.compile(r"[a-z]0*[1-9][0-9]*", re.IGNORECASE | re.ASCII)  # `x0` is two cells of a grid
_MOVES = re.compile(f"{_MOVE.pattern}(?:[-/]?{_MOVE.pattern})*", _MOVE.flags)
_MOVE_NUMBER = re.compile(r"(?<![\w.])[0-9]+[.)]")
_PROSE = re.compile(rf"{LETTER}{{3}}|^\s*\d{{4}}-\d\d-\d\d\b")
_GAP = rf"\s{SEPARATORS}"
_SIZE = re.compile(
    rf"[{_GAP}]*(?:size(?![a-z])[{_GAP}:=]*|(?=[1-9]\d?[x×][1-9]\d?\s*$))([^{_GAP}]*)[ {SEPARATORS}]*",
    re.IGNORECASE,
)
_SIZE_IN_TITLE = re.compile(r"\b(\d+ ?[x×] ?\d+)\b|\bsize[ :=]*(\d+)\b", re.IGNORECASE)
# The rule must stand by itself, so that a title such as "X wins in exactly five moves" does not set it.
_EXACTLY_FIVE = re.compile(
    rf"(?:^|(?<=[\d({SEPARATORS}]))\s*(?:(?:rule[\s:=]*)?exactly[\s_-]*(?:five|5)|rule[\s:=]*1)\.?"
    rf"(?=\s*(?:$|[){SEPARATORS}])|\s+(?:size|\d+[x×.)]|{_MOVE.pattern}))",
    re.IGNORECASE,
)


def take_rule(lines: list[str]) -> tuple[list[str], bool]:
    """The lines without `exactly five` or `rule 1`, and whether they said so."""
    rules = [_EXACTLY_FIVE.search(unquoted(line)) for line in lines]
    rest = [
        line[: rule.start()] + blanked(rule) + line[rule.end() :] if rule else line
        for line, rule in zip(lines, rules, strict=True)
    ]
    return rest, any(rules)


def take_size(lines: list[str], source: str) -> tuple[list[str], int | None]:
    """The lines after `size 15` or `15x15`, and the size, if the text starts so. Titles may come first."""
    for index, line in enumerate(map(unquoted, lines)):
        if stated := _SIZE.match(line):
            size = square_size(stated[1], source, (index + 1, stated.start(1) + 1))
            rest = blanked(stated) + lines[index][stated.end() :]
            return [*[""] * index, rest, *lines[index + 1 :]], size
        if _WORD.search(line) and not is_title(line):
            break
    return lines, None


def is_title(line: str) -> bool:
    """Whether a line is prose. A line that starts with a move, or is half moves, is a list with a typo."""
    are_moves = [bool(_MOVES.fullmatch(word[0])) for word in _words(line)]
    return bool(_PROSE.search(line)) and not any(are_moves[:1]) and 2 * sum(are_moves) < len(are_moves)


def is_move_list(lines: list[str]) -> bool:
    """Whether the lines hold moves, or nothing at all, and not a grid."""
    rows = list(filter(None, map(_texts, lines)))
    if not rows:
        return re.findall(r"[\[\](){}]", "".join(lines)) in ([], ["[", "]"])
    if all(word.isdecimal() for row in rows for word in row) and (len(rows) == 1 or len(rows[0]) < SIZES[0]):
        return True  # so that the error for `10,10` says how to write a move
    have_moves = [any(map(_MOVE.match, row)) for row in map(_texts, lines[_title_count(lines) :]) if row]
    return any(have_moves) and have_moves.count(False) < max(SIZES[0], sum(have_moves))  # else a titled grid


def parse(lines: list[str], size: int | None, source: str) -> Record:
    lines = [unquoted(line) for line in lines]
    start = _title_count(lines)
    size = size or _size_in_titles(lines[:start], source) or DEFAULT_SIZE
    return Record(size, _turns(lines, start, size, source))


def _words(line: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(_MOVE_NUMBER.sub(blanked, line))


def _texts(line: str) -> list[str]:
    return [word[0] for word in _words(unquoted(line))]


def _title_count(lines: list[str]) -> int:
    """How many lines come before the first move: titles, their underlines, and blank lines."""
    for index, line in enumerate(map(unquoted, lines)):
        is_introduced = _MOVES.fullmatch("".join(_texts(without_lead_in(line))))  # as in `Opening: h8`
        if _WORD.search(line) and (is_introduced or not (is_title(line) or is_rule(line) or is_dashes(line))):
            return index
    return len(lines)


def _size_in_titles(titles: list[str], source: str) -> int | None:
    for number, title in enumerate(titles, 1):
        if named := _SIZE_IN_TITLE.search(title):
            return square_size(named[1] or named[2], source, (number, named.start() + 1))
    return None


def _turns(lines: list[str], start: int, size: int, source: str) -> Iterator[Turn]:
    for number, line in enumerate(lines[start:], start + 1):
        if is_rule(line) or is_solid(line):
            continue
        for word in _words(without_lead_in(line) if number == start + 1 else line):
            names = _MOVE.finditer(word.string, *word.span()) if _MOVES.fullmatch(word[0]) else [word]
            for name in names:
                place = number, name.start() + 1
                yield Turn(parse_point(name[0], size, source, place), place)
