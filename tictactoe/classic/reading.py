"""Text to types: `board.inl`."""

from typing import Any

from typelist import empty_type, from_python, to_python

from ..grid import parse_grid
from ..inl import InputError, read_text
from .rules.board import e, o, x
from .rules.legality import fault
from .rules.priorities import levels
from .showing import SIDE, VERDICTS

BOARD_FILE = "board.inl"
LEVELS: list[int] = to_python(levels)
_FIGURES = {"e": e, "x": x, "o": o}


def read_board() -> Any:
    text = read_text(BOARD_FILE)
    return empty_board() if text is None else parse_board(text, BOARD_FILE)


def empty_board() -> Any:
    return from_python([e] * SIDE * SIDE)


def parse_board(text: str, source: str) -> Any:
    """The board as a type list, if the rules find no fault in it."""
    cells = parse_grid(text, source, SIDE, tuple(VERDICTS.values()))
    board: Any = from_python([_FIGURES[cell] for cell in cells])
    cause = to_python(fault[board])
    if cause is not empty_type:
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return board
