"""Smart Game Format, for `GM[4]`. The main line is followed, and Black is X."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...inputs.errors import InputError, Place, quoted
from ...inputs.lines import content_lines
from ..spelling import COLUMNS, Point, name_of
from . import Record, Turn, square_size
from .move_list import is_title, take_rule

_FIVE_IN_A_ROW = "4"
_EXACTLY_FIVE = "1"  # Gomocup's number for the rule, which managers write in RU
_FIGURES = {"B": "X", "W": "O"}
_SETUP = ("AB", "AW", "AE")  # add black, add white, add empty
_OLD_PASS = "tt"

_START = re.compile(r"^[ \t\ufeff]*(?=\(\s*;)", re.MULTILINE)
_TOKEN = re.compile(
    r"(?P<name>[A-Za-z]+)|\[(?P<value>(?:[^\\\]]|\\.)*+)\]|(?P<tree>[()])|(?P<node>;)|\s+|(?P<stray>.)",
    re.DOTALL,
)


class _Property(NamedTuple):
    """One value of a property."""

    name: str
    value: str
    place: Place


def parse(text: str, source: str) -> Record | None:
    """The record, or None if the text is in another format."""
    text = "\n".join(text.splitlines())
    start = _START.search(text)
    if not start or not _is_preamble(text[: start.end()], source):
        return None
    properties = list(_main_line(text, start.end(), source))
    _refuse_other_games(properties, source)
    size = _size(properties, source)
    xs, os = _setup(properties, size, source)
    rules = [each.value for each in properties if each.name == "RU"]
    _, is_stated = take_rule(content_lines(text[: start.end()], source) + rules)
    return Record(size, _turns(properties, size, source), xs, os, is_stated or _EXACTLY_FIVE in rules)


def _is_preamble(text: str, source: str) -> bool:
    try:
        return all(is_title(line) for line in content_lines(text, source) if line.strip())
    except InputError:  # the record is inside a comment
        return False


def _tokens(text: str, start: int) -> Iterator[tuple[re.Match[str], Place]]:
    line, line_start = text.count("\n", 0, start) + 1, text.rfind("\n", 0, start) + 1
    for token in _TOKEN.finditer(text, start):
        yield token, (line, token.start() - line_start + 1)
        if "\n" in token[0]:
            line, line_start = line + token[0].count("\n"), token.start() + token[0].rindex("\n") + 1


def _main_line(text: str, start: int, source: str) -> Iterator[_Property]:
    """The main line takes the first branch at each fork, so it is all that comes before the first `)`."""
    depth, name, is_main = 0, "", True
    for token, place in _tokens(text, start):
        if token["stray"] or (token["value"] is not None and not name):
            cause = "this [ is never closed" if token[0] == "[" else f"{quoted(token[0])} is out of place"
            raise InputError(source, cause, place)
        if token["name"]:
            name = "".join(filter(str.isupper, token["name"]))  # old files spell GM as GaMe
        elif token["value"] is not None and is_main:
            yield _Property(name, token["value"].strip(), place)
        elif token["tree"] or token["node"]:
            name = ""
        if token["tree"]:
            depth += 1 if token[0] == "(" else -1
            is_main = is_main and token[0] == "("
        if not depth:
            if re.search(r";\s*[A-Za-z]+\s*\[", text[token.end() :]):
                raise InputError(source, "the SGF record goes on after this: keep one game", place)
            return
    raise InputError(source, "the SGF record is cut short: it does not end with )")


def _refuse_other_games(properties: list[_Property], source: str) -> None:
    game = next((each for each in properties if each.name == "GM"), None)
    if game is None:
        raise InputError(source, "an SGF record with no GM is of Go: five in a row is GM[4]")
    if game.value != _FIVE_IN_A_ROW:
        cause = f"this SGF record is of game {quoted(game.value)}: five in a row is GM[4]"
        raise InputError(source, cause, game.place)


def _size(properties: list[_Property], source: str) -> int:
    size = next((each for each in properties if each.name == "SZ"), None)
    if size is None:
        raise InputError(source, "the SGF record does not give the board's size, as SZ[15] would")
    return square_size(size.value, source, size.place)


def _setup(properties: list[_Property], size: int, source: str) -> tuple[list[Point], list[Point]]:
    """The black and the white stones that are put on the board before the first move."""
    stones: dict[Point, str] = {}
    has_begun = False
    for each in properties:
        has_begun = has_begun or each.name in _FIGURES
        if each.name not in _SETUP:
            continue
        if has_begun or each.name == "AE":
            cause = f"{each.name} cannot be followed: stones may only be added, before the first move"
            raise InputError(source, cause, each.place)
        for point in _rectangle(each, size, source):
            if point in stones:
                raise InputError(source, f"cell {name_of(point)} is given twice", each.place)
            stones[point] = each.name
    xs, os = ([point for point in stones if stones[point] == name] for name in ("AB", "AW"))
    return xs, os


def _rectangle(stones: _Property, size: int, source: str) -> Iterator[Point]:
    """A point, or all the points between two corners, as in `aa:cc`."""
    first, _, last = stones.value.partition(":")
    corners = [_point(stones._replace(value=corner), size, source) for corner in (first, last or first)]
    across, down = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return product(across, down)


def _turns(properties: list[_Property], size: int, source: str) -> Iterator[Turn]:
    for each in properties:
        if each.name in _FIGURES:
            yield Turn(_point(each, size, source), each.place, _FIGURES[each.name])
        elif each.name == "PL":  # the player to move
            yield Turn(None, each.place, _FIGURES.get(each.value.upper()))


def _point(move: _Property, size: int, source: str) -> Point:
    if len(move.value) == 2 and set(move.value) <= set(COLUMNS[:size]):
        return COLUMNS.index(move.value[0]), COLUMNS.index(move.value[1])
    if move.value in ("", _OLD_PASS):
        raise InputError(source, "a pass cannot be followed: five in a row has none", move.place)
    cause = f"{quoted(move.value)} is not a cell: expected two letters from a to {COLUMNS[size - 1]}"
    raise InputError(source, cause, move.place)
