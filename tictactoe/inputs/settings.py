"""The level and the seed: `level.inl` and `rand.inl`, which all the games read."""

import os
from functools import partial

from .errors import InputError, quoted
from .files import read
from .integers import parse_integer
from .text import words

GENERATED = "generated"
LEVEL_FILE = "level.inl"
SEED_FILE = "rand.inl"
DEFAULT_LEVEL = 2

_SEED_BYTES = 3  # the library's `rand` keeps 24 bits


def parse_level(levels: list[int], text: str, source: str) -> int:
    level = parse_integer(text, source)
    if level not in levels:
        word, place = words(text, source)[0]
        raise InputError(
            source, f"level {quoted(word)} is out of range: expected {alternatives(levels)}", place
        )
    return level


def alternatives(levels: list[int]) -> str:
    return f"{', '.join(map(str, levels[:-1]))} or {levels[-1]}"


def read_level(levels: list[int]) -> int:
    level = read(LEVEL_FILE, partial(parse_level, levels), "level")
    return DEFAULT_LEVEL if level is None else level


def read_seed() -> int:
    """The player's seed; else the one that the last build rolled; else a fresh one."""
    for path in SEED_FILE, os.path.join(GENERATED, SEED_FILE):
        if (seed := read(path, parse_integer, "seed")) is not None:
            return seed
    return fresh_seed()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(_SEED_BYTES))
