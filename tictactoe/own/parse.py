"""Text to a position: the acts so far, in the `.inl` file that has the game's name."""

import os
from functools import partial

from ..inputs.errors import InputError, quoted
from ..inputs.files import read
from ..inputs.text import words
from ..kit.so_far import GameSoFar, IllegalAct
from .loading import GameFile

_MOST_DIGITS = 100


def moves_file(file: GameFile) -> str:
    stem = os.path.splitext(file.file_name)[0]
    return f"{file.name if stem.lower() in ('level', 'rand') else stem}.inl"


def read_moves(file: GameFile) -> GameSoFar:
    return read(moves_file(file), partial(parse_moves, file), "moves") or GameSoFar(file)


def parse_moves(file: GameFile, text: str, source: str) -> GameSoFar:
    """Whole numbers, perhaps in brackets: between dots, or between commas or white space."""
    game, found = GameSoFar(file), [each for each in words(text, source) if each[0].strip("[]()")]
    for word, place in found:
        if "." in word and len(found) > 1:  # as in `1. 3 4`, or a spreadsheet's `3.0,4.0`
            cause = f"{quoted(word)} is ambiguous: write dots between all the acts, as in 3.3.4, or none"
            raise InputError(source, cause, place)
        for act in filter(None, word.strip("[]()").split(".")):
            if not (act.removeprefix("-").isdecimal() and len(act) <= _MOST_DIGITS):
                raise InputError(source, f"{quoted(act)} is not an act: expected numbers, as in 3.3.4", place)
            try:
                game.play([int(act)])
            except IllegalAct as error:
                raise InputError(source, str(error), place) from None
    return game
