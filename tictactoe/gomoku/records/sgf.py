"""Smart Game Format. The main line is followed, and Black is X."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...inputs.errors import InputError, Place, quoted
from ...inputs.statements import Statement
from ...inputs.text import place_of, uncommented_lines, unquoted
from ..spelling import COLUMNS, Point, name_of
from . import Record, Turn, square_size
from .move_list import title_count

_GO, _FIVE_IN_A_ROW, _RENJU_EDITOR = "1", "4", "5"  # values of GM
_RENJU_SIZE = 15
_FIGURES = {"B": "X", "W": "O"}
_SETUP = ("AB", "AW", "AE")  # add black, add white, add empty
_OLD_PASS = "tt"

_START = re.compile(r"^[ \t\ufeff]*(?=\(\s*;)", re.MULTILINE)
_TOKEN = re.compile(r"(?P<name>[A-Za-z]+)|\[(?P<value>(?:[^\\\]]|\\.)*+)\]|\S", re.DOTALL)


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
    properties, end = _main_line(text, start.end(), source)
    size = _size(properties, source)
    xs, os = _setup(properties, size, source)
    rules = [Statement(each.value, each.place) for each in properties if each.name == "RU" and each.value]
    around = text[: start.end()] + re.sub(".", " ", text[start.end() : end]) + text[end:]
    return Record(
        size,
        _turns(properties, size, source),
        xs,
        os,
        rules,
        list(map(unquoted, uncommented_lines(around, source))),
    )


def _is_preamble(text: str, source: str) -> bool:
    try:
        lines = uncommented_lines(text, source)
    except InputError:  # the record is inside a comment
        return False
    return title_count(lines) == len(lines)


def _main_line(text: str, start: int, source: str) -> tuple[list[_Property], int]:
    """The properties before the first `)`, which are the main line; and the index where the record ends."""
    properties, depth, name, is_main = [], 0, "", True
    for token in _TOKEN.finditer(text, start):
        if token["name"]:
            name = "".join(filter(str.isupper, token["name"]))  # old files spell GM as GaMe
        elif token[0] in ("(", ";", ")"):
            name, is_main = "", is_main and token[0] != ")"
            depth += token[0].count("(") - token[0].count(")")
        elif token["value"] is None or not name:
            cause = "this [ is never closed" if token[0] == "[" else f"{quoted(token[0])} is out of place"
            raise InputError(source, cause, place_of(token))
        elif is_main:
            properties.append(_Property(name, token["value"].strip(), place_of(token)))
        if not depth:
            if re.search(r";\s*[A-Za-z]+\s*\[", text[token.end() :]):
                raise InputError(source, "the SGF record goes on after this: keep one game", place_of(token))
            return properties, token.end()
    raise InputError(source, "the SGF record is cut short: it does not end with )")


def _size(properties: list[_Property], source: str) -> int:
    """The size, if the game is five in a row. On 15x15, editors also save it as Go, or as GM[5]."""
    first = {each.name: each for each in reversed(properties)}
    game = first["GM"].value if "GM" in first else _GO
    size = _RENJU_SIZE if game == _RENJU_EDITOR else None
    if "SZ" in first:
        size = square_size(first["SZ"].value, source, first["SZ"].place)
    if game != _FIVE_IN_A_ROW and (game not in (_GO, _RENJU_EDITOR) or size != _RENJU_SIZE):
        cause = f"this SGF record is of {'Go' if game == _GO else f'game {quoted(game)}'}"
        raise InputError(source, f"{cause}: five in a row is GM[4], or GM[1] or GM[5] with SZ[15]")
    if size is None:
        raise InputError(source, "the SGF record does not give the board's size, as SZ[15] would")
    return size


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
