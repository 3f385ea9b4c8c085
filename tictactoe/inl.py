"""Reading `.inl` files as people save them: encodings, comments, quotes and numbers."""

import json
import os
import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

from .characters import QUOTE, plain

Place = tuple[int, int]
Value = TypeVar("Value")

GENERATED = "generated"
LEVEL_FILE = "level.inl"
SEED_FILE = "rand.inl"
DEFAULT_LEVEL = 2
MAX_BYTES = 64 * 1024
MAX_DIGITS = 600  # Python can be set to convert no more than 640
SEPARATORS = ",;|"

#: The values that flags give in place of files, by the file's name. A flag has no other way to reach
#: a program that runs as it is imported.
stand_ins: ContextVar[Mapping[str, Any]] = ContextVar("stand_ins")

_COMMENT = re.compile(r"(?://|#)[^\n]*|(?P<block>/\*.*?\*/)|(?P<unclosed>/\*)", re.DOTALL)
_SPREADSHEET_HINT = re.compile(r"sep=\S")
_WORD = re.compile(rf"[^\s{SEPARATORS}]+")


class InputError(ValueError):
    """Input that is wrong or ambiguous. `place` is its line and column, from 1, where it has one."""

    def __init__(self, source: str, cause: str, place: Place | None = None) -> None:
        super().__init__(source, cause, place)
        self.source = source
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        where = f", line {self.place[0]}, column {self.place[1]}" if self.place else ""
        return f"{self.source}{where}: {self.cause}"


def read(path: str, parse: Callable[[str, str], Value]) -> Value | None:
    """What stands in for a file; else `parse(text, path)`; else None, as there is no such file."""
    value: Value | None = stand_ins.get({}).get(path)
    if value is None and (text := read_text(path)) is not None:
        return parse(text, path)
    return value


def read_text(path: str) -> str | None:
    """The text of a file, or None if there is no such file."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        if os.path.islink(path):
            raise InputError(path, "is a link to a file that does not exist") from None
        return None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(path, f"is too large: the limit is {MAX_BYTES // 1024} KiB")
    try:  # a byte that is not UTF-8 is harmless in a comment, and is reported in its place elsewhere
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        raise InputError(path, f"is not valid {error.encoding}: {error.reason}") from None


def uncommented_lines(text: str, source: str) -> list[str]:
    """The lines in plain characters and without comments. Everything else stays in its column."""
    text = "\n".join(plain(text).splitlines())

    def without(comment: re.Match[str]) -> str:
        if comment["unclosed"]:
            cause = "this /* comment is never closed with */"
            raise InputError(source, cause, place_in(text, comment.start()))
        return blanked(comment) if comment["block"] else ""

    lines = _COMMENT.sub(without, text).split("\n")
    return ["" if _SPREADSHEET_HINT.fullmatch(unquoted(line).strip()) else line for line in lines]


def content_lines(text: str, source: str) -> list[str]:
    """The lines with neither comments nor quotes."""
    return [unquoted(line) for line in uncommented_lines(text, source)]


def unquoted(line: str) -> str:
    return line.replace(QUOTE, " ")


def blanked(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that messages give the true line and column of what follows it."""
    return "\n".join([" " * len(line) for line in match[0].split("\n")])


def place_in(text: str, index: int) -> Place:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def words(text: str, source: str) -> list[tuple[str, Place]]:
    """What stands between white space and separators, each with its line and column."""
    return [
        (word[0], (number, word.start() + 1))
        for number, line in enumerate(content_lines(text, source), 1)
        for word in _WORD.finditer(line)
    ]


def quoted(text: str) -> str:
    """The player's text as a message shows it: short, and with no control characters."""
    return repr(text if len(text) <= 20 else text[:17] + "...")


def parse_integer(text: str, source: str) -> int:
    """The one whole number that the text holds."""
    found = words(text, source)
    if not found:
        raise InputError(source, "expected a whole number, found nothing")
    word, place = found[0]
    whole, _, fraction = word.partition(".")
    digits = whole[1:] if whole.startswith(("+", "-")) else whole
    # A spreadsheet writes 2 as 2.0 or 2.00, but 2.000 may be two thousand.
    if not digits.isdecimal() or fraction not in ("", "0", "00"):
        raise InputError(source, f"expected a whole number, found {quoted(word)}", place)
    if len(digits) > MAX_DIGITS:
        raise InputError(source, f"the number is too long: the limit is {MAX_DIGITS} digits", place)
    if len(found) > 1:
        word, place = found[1]
        raise InputError(source, f"expected one number with no separators, found {quoted(word)} too", place)
    return int(whole)


def parse_level(levels: list[int], text: str, source: str) -> int:
    level = parse_integer(text, source)
    if level not in levels:
        word, place = words(text, source)[0]
        raise InputError(source, f"level {quoted(word)} is out of range: expected {one_of(levels)}", place)
    return level


def one_of(levels: list[int]) -> str:
    return f"{', '.join(map(str, levels[:-1]))} or {levels[-1]}"


def read_level(levels: list[int]) -> int:
    level = read(LEVEL_FILE, partial(parse_level, levels))
    return DEFAULT_LEVEL if level is None else level


def read_seed() -> int:
    """The player's seed; else the one that the last build rolled; else a fresh one."""
    for path in SEED_FILE, os.path.join(GENERATED, SEED_FILE):
        if (seed := read(path, parse_integer)) is not None:
            return seed
    return fresh_seed()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3))  # `rand` keeps 24 bits
