"""Text to types: `quarto.inl`."""

import re
from contextlib import suppress
from contextvars import ContextVar
from typing import NamedTuple

from typelist import to_python

from ..inputs.errors import InputError, Place, quoted
from ..inputs.files import read
from ..inputs.grid import EMPTY, Mark, Spelling, parse_grid
from ..inputs.lines import SEPARATORS, uncommented_lines, unquoted
from .position import Position
from .rules.levels import levels
from .spelling import CELLS, DRAWING, SIDE, SPACED_TRAITS, not_a_piece, parse_piece, piece_named

BOARD_FILE = "quarto.inl"
LEVELS: list[int] = to_python(levels)

#: Set by `--squares`, since `move` and `selfplay` run as they are imported, and take no arguments.
squares_requested = ContextVar("squares_requested", default=False)

_PIECES = Spelling(
    read=lambda text: "" if (piece := piece_named(text)) is None else str(piece),
    refusal=not_a_piece,
    is_word=True,
    phrase=f"{DRAWING.pattern}|{SPACED_TRAITS}",
)
_WIDE_EMPTY = re.compile(r"(?<![^\s,;])([-._])\1{3}(?![^\s,;])")
_VARIANTS = {"classic": False, "squares": True}
_LABELLED = re.compile(r"[\s,;|]*(hand|variant|move|result)\b\s*[:=]?", re.IGNORECASE)
_WORD = re.compile(rf"{DRAWING.pattern}|[^\s{SEPARATORS}<>*]+", re.IGNORECASE)  # <>* mark printed cells


class _Value(NamedTuple):
    """What follows a label such as `hand:`."""

    text: str
    place: Place


def read_position() -> Position:
    return read(BOARD_FILE, parse_position) or Position(squares=squares_requested.get())


def parse_position(text: str, source: str) -> Position:
    """The position, if the rules find no fault in it."""
    position = _parse(text, source)
    if squares_requested.get():
        position = position._replace(squares=True)
    if cause := position.fault():
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return position


def _parse(text: str, source: str) -> Position:
    lines, labelled = _take_labelled(uncommented_lines(text, source), source)
    # With no label, the hand may be a seventeenth cell.
    marks = _cells(lines, source, spare=int("hand" not in labelled))
    pieces = [None if mark.cell == EMPTY else int(mark.cell) for mark in marks]
    hand = pieces.pop() if len(pieces) > len(CELLS) else _hand(labelled.get("hand"), source)
    return Position(tuple(pieces), hand, _is_squares(labelled.get("variant"), source))


def _cells(lines: list[str], source: str, spare: int) -> list[Mark]:
    """Read `....` as four empty cells. If that gives no board, read it as one empty cell."""
    sides = range(SIDE, SIDE + 1)
    try:
        return parse_grid(lines, source, sides, _PIECES, spare)
    except InputError:
        if (narrowed := [_WIDE_EMPTY.sub(".   ", line) for line in lines]) != lines:
            with suppress(InputError):
                return parse_grid(narrowed, source, sides, _PIECES, spare)
        raise


def _take_labelled(lines: list[str], source: str) -> tuple[list[str], dict[str, _Value]]:
    """The lines of the board, with the others blanked; and what follows each label."""
    board, labelled = [], {}
    for number, line in enumerate(lines, 1):
        label = _LABELLED.match(unquoted(line))
        board.append("" if label else line)
        if label:
            name = label[1].lower()
            if name in labelled:
                raise InputError(source, f"{name} is given twice", (number, label.start(1) + 1))
            words = list(_WORD.finditer(label.string, label.end()))
            start = words[0].start() if words else label.end()
            labelled[name] = _Value(" ".join(word[0] for word in words), (number, start + 1))
    return board, labelled


def _hand(hand: _Value | None, source: str) -> int | None:
    if hand is None or not hand.text or _PIECES.cell(hand.text) == EMPTY:
        return None
    return parse_piece(hand.text, source, hand.place)


def _is_squares(variant: _Value | None, source: str) -> bool:
    if variant is None:
        return False
    if variant.text.lower() not in _VARIANTS:
        cause = f"unknown variant {quoted(variant.text)}: expected {' or '.join(_VARIANTS)}"
        raise InputError(source, cause, variant.place)
    return _VARIANTS[variant.text.lower()]
