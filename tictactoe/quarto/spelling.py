"""How pieces and cells are written."""

import re
from functools import cache

from ..inputs.errors import InputError, Place, quoted

SIDE = 4
CELLS = PIECES = range(SIDE * SIDE)
COLUMNS = "abcd"
CELL_NAMES = [f"{column}{row + 1}" for row in range(SIDE) for column in COLUMNS]
#: For each bit of a piece, lowest first: the letter and the word for it being clear, and being set.
ATTRIBUTES = (
    (("S", "short"), ("T", "tall")),
    (("W", "white"), ("B", "black")),
    (("Q", "square"), ("R", "round")),
    (("H", "hollow"), ("F", "solid")),
)
LEGEND = "T/S tall or short, B/W black or white, R/Q round or square, F/H solid or hollow"
#: A piece as `drawing` gives it, or mistyped. It may hold a space, so it is matched before words are split.
DRAWING = re.compile(r"[(\[][bw][ bw][bw][)\]]", re.IGNORECASE)

_TRAITS = {
    spelling.lower(): (bit, is_set)
    for bit, attribute in enumerate(ATTRIBUTES)
    for is_set, spellings in enumerate(attribute)
    for spelling in spellings
}
_TRAITS["filled"] = _TRAITS["solid"]
_TRAIT = "|".join(_TRAITS)
#: Four letters or words with spaces between them. Two `b`s are blank cells.
SPACED_TRAITS = rf"(?!b +b\b)(?:(?:{_TRAIT})(?:[^\S\t]|[_-])+){{3}}(?:{_TRAIT})\b"


def code(piece: int) -> str:
    """Four letters, such as `TBRH`."""
    return "".join(letter for letter, _ in _traits(piece))


def description(piece: int) -> str:
    """Four words, such as `tall black round hollow`."""
    return " ".join(word for _, word in _traits(piece))


def trait_words(traits: int) -> list[str]:
    """`traits` has a bit for each attribute that is set in a line's pieces, then for each that is clear."""
    return [
        word
        for bit, (clear, is_set) in enumerate(ATTRIBUTES)
        for (_, word), place in ((is_set, bit), (clear, bit + len(ATTRIBUTES)))
        if traits >> place & 1
    ]


def drawing(piece: int) -> str:
    """Such as `(B B)`: capitals if tall, the colour's letter, the shape's brackets, a gap if hollow."""
    height, colour, shape, top = (letter for letter, _ in _traits(piece))
    letter = colour if height == "T" else colour.lower()
    left, right = "()" if shape == "R" else "[]"
    return f"{left}{letter}{letter if top == 'F' else ' '}{letter}{right}"


def parse_piece(text: str, source: str, place: Place | None = None) -> int:
    piece = piece_named(text)
    if piece is None:
        raise InputError(source, not_a_piece(text), place)
    return piece


def piece_named(text: str) -> int | None:
    """A piece as its drawing, its number, or its four letters or words in any order."""
    if text in _pieces_by_symbol():
        return _pieces_by_symbol()[text]
    names = re.split(r"[\s_-]+", text.lower())
    traits = [_TRAITS.get(name) for name in (names if len(names) > 1 else names[0])]
    known = dict(trait for trait in traits if trait)
    if not len(traits) == len(known) == len(ATTRIBUTES):
        return None
    return sum(is_set << bit for bit, is_set in known.items())


def not_a_piece(text: str) -> str:
    return f"{quoted(text)} is not a piece: expected four letters such as TBRH ({LEGEND})"


@cache
def _pieces_by_symbol() -> dict[str, int]:
    return {
        text: piece for piece in PIECES for text in (drawing(piece), f"{piece}", f"{piece:02}", f"{piece}.0")
    }


def _traits(piece: int) -> list[tuple[str, str]]:
    return [attribute[piece >> bit & 1] for bit, attribute in enumerate(ATTRIBUTES)]
