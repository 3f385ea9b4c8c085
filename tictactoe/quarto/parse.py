"""Text to types: `quarto.inl`."""

import re
from contextlib import suppress
from itertools import product

from typelist import to_python

from ..inputs.errors import InputError
from ..inputs.files import flags, read
from ..inputs.grid import EMPTY, Mark, Spelling, parse_grid
from ..inputs.statements import Statement, check_titles, is_variant
from ..inputs.text import SEPARATORS, uncommented_lines, unquoted
from .position import Position
from .rules.levels import levels
from .spelling import (
    CELL_NAMES,
    CELLS,
    DRAWING,
    SIDE,
    SPACED_TRAITS,
    code,
    not_a_piece,
    parse_piece,
    piece_named,
)

BOARD_FILE = "quarto.inl"
LEVELS: list[int] = to_python(levels)

_PIECES = Spelling(
    read=lambda text: "" if (piece := piece_named(text)) is None else str(piece),
    refusal=not_a_piece,
    is_word=True,
    phrase=f"{DRAWING.pattern}|{SPACED_TRAITS}",
)
_WIDE_EMPTY = re.compile(r"(?<![^\s,;])([-._])\1{3}(?![^\s,;])")
_RULES = {"classic": False, "squares": True, "standard": False, "square": True, "2x2": True, "2×2": True}
_LABELLED = re.compile(
    r"[\s,;|]*(?:(?P<hand>(?:piece )?in[ _-]hand|hand)|(?P<rule>rules?|variant)|move|result)\b\s*[:=]?",
    re.IGNORECASE,
)
#: What a title may not hold, as well as the statements of any game: the variant, a piece, or the hand.
_TERMS = (
    rf"\b(?:squares|blocks|advanced)\b|{DRAWING.pattern}|\b{SPACED_TRAITS}"
    r"|\b(?=\w{0,3}[ts])(?=\w{0,3}[bw])(?=\w{0,3}[rq])(?=\w{0,3}[fh])\w{4}\b"
    r"|\b(?:hand|gives?|given|gave|gift|piece|place|next|holding)\b(?: to \w+| is| on| me| you)?\W*\d+"
    r"|\bhand\s*[:=]|\bin hand\b"
)
_ROW_LABELS = [run[::step] for run in ("0123", "1234") for step in (1, -1)]
_WORD = re.compile(rf"{DRAWING.pattern}|[^\s{SEPARATORS}<>*]+", re.IGNORECASE)  # <>* mark printed cells


def read_position() -> Position:
    return read(BOARD_FILE, parse_position, "board") or Position(squares=bool(flags.get("squares")))


def parse_position(text: str, source: str) -> Position:
    """The position, if the rules find no fault in it."""
    position = _parse(text, source)
    if flags.get("squares"):
        position = position._replace(squares=True)
    if cause := position.fault():
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return position


def _parse(text: str, source: str) -> Position:
    lines = uncommented_lines(text, source)
    labels = [_LABELLED.match(unquoted(line)) for line in lines]
    hands, rules = _stated("hand", labels), _stated("rule", labels)
    if len(hands) > 1:
        raise InputError(source, "the hand is given twice", hands[1].place)
    board = ["" if label else line for label, line in zip(labels, lines, strict=True)]
    marks, titles = _grid(board, source, spare=int(not hands))  # with no label, the hand is a 17th cell
    _refuse_row_labels(marks, source)
    pieces = [None if mark.cell == EMPTY else int(mark.cell) for mark in marks]
    hand = _hand(hands[0], source) if hands else pieces.pop() if len(pieces) > len(CELLS) else None
    check_titles(titles, source, SIDE, _TERMS)
    # The `move:` and `result:` lines that the game prints must agree with the position.
    captions = [label.string if label and not label.lastgroup else "" for label in labels]
    shown = [name for name, piece in zip(CELL_NAMES, pieces, strict=True) if piece is not None]
    check_titles(captions, source, SIDE, _TERMS, shown if hand is None else [*shown, code(hand).lower()])
    return Position(tuple(pieces), hand, is_variant(rules, _RULES, source))


def _grid(lines: list[str], source: str, spare: int) -> tuple[list[Mark], list[str]]:
    """Read `....` as four empty cells. If that gives no board, read it as one empty cell."""
    sides = range(SIDE, SIDE + 1)
    try:
        return parse_grid(lines, source, sides, _PIECES, spare)
    except InputError:
        if (narrowed := [_WIDE_EMPTY.sub(".   ", line) for line in lines]) != lines:
            with suppress(InputError):
                return parse_grid(narrowed, source, sides, _PIECES, spare)
        raise


def _stated(name: str, labels: list[re.Match[str] | None]) -> list[Statement]:
    """What follows each label of this name."""
    statements = []
    for number, label in enumerate(labels, 1):
        if label and label[name]:
            words = list(_WORD.finditer(label.string, label.end()))
            start = words[0].start() if words else label.end()
            statements.append(Statement(" ".join(word[0] for word in words), (number, start + 1)))
    return statements


def _hand(hand: Statement, source: str) -> int | None:
    if not hand.text or _PIECES.cell(hand.text) == EMPTY:
        return None
    return parse_piece(hand.text, source, hand.place)


def _refuse_row_labels(marks: list[Mark], source: str) -> None:
    """Refuse an outer column that counts the rows. Among pieces in letters, three such numbers are enough."""
    has_letters = any(mark.cell != EMPTY and not mark.text.isdecimal() for mark in marks[: len(CELLS)])
    for first, run in product((0, SIDE - 1), _ROW_LABELS):
        labels = [mark for mark, label in zip(marks[first::SIDE], run, strict=False) if mark.text == label]
        if len(labels) >= SIDE - has_letters:
            cause = "these numbers may be row labels: give each row four cells, and write pieces in letters"
            raise InputError(source, cause, labels[0].place)
