"""Text to a position: the acts so far, in the `.inl` file that has the game's name."""

import os
from functools import partial

from ..inputs.errors import InputError, quoted
from ..inputs.files import read
from ..inputs.lines import words
from ..kit.so_far import GameSoFar, IllegalAct
from .loading import GameFile

_MOST_DIGITS = 100


def moves_file(file: GameFile) -> str:
    stem = os.path.splitext(file.file_name)[0]
    return f"{file.name if stem.lower() in ('level', 'rand') else stem}.inl"


def read_moves(file: GameFile) -> GameSoFar:
    return read(moves_file(file), partial(parse_moves, file), "moves") or GameSoFar(file)


def parse_moves(file: GameFile, text: str, source: str) -> GameSoFar:
    """Whole numbers between dots, commas or white space, perhaps in brackets."""
    game = GameSoFar(file)
    for word, place in words(text, source):
        for act in filter(None, word.strip("[]()").split(".")):
            if not (act.removeprefix("-").isdecimal() and len(act) <= _MOST_DIGITS):
                raise InputError(source, f"{quoted(act)} is not an act: expected numbers, as in 3.3.4", place)
            try:
                game.play([int(act)])
            except IllegalAct as error:
                raise InputError(source, str(error), place) from None
    return game
