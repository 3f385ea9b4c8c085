"""Reading `.inl` files as people save them: encodings, comments, quotes and numbers.

Every move loads this module, so it scans by hand: compiling a regular expression costs more.
"""

import codecs
import os

GENERATED = "generated"
LEVEL_FILE = "level.inl"
SEED_FILE = "rand.inl"
DEFAULT_LEVEL = 2
MAX_BYTES = 64 * 1024
MAX_DIGITS = 600  # Python can be set to convert no more than 640
SEPARATORS = ",;|"

_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_INVISIBLE = "\ufeff\u180e\u200b\u200c\u200d\u200e\u200f\u2060\x1a"  # the last ends a DOS file
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_PLAIN = str.maketrans(_QUOTES + _INVISIBLE + _DASHES, " " * len(_QUOTES + _INVISIBLE) + "-" * len(_DASHES))
_BYTE_ORDER_MARKS = (  # UTF-32's starts with UTF-16's, so it comes first
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)


class InputError(ValueError):
    """Input that is wrong or ambiguous. `place` is its line and column, from 1, where it has one."""

    def __init__(self, source: str, cause: str, place: tuple[int, int] | None = None) -> None:
        super().__init__(source, cause, place)
        self.source = source
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        where = f", line {self.place[0]}, column {self.place[1]}" if self.place else ""
        return f"{self.source}{where}: {self.cause}"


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
    return _decode(data)


def _decode(data: bytes) -> str:
    """A byte that cannot be decoded is harmless in a comment, and is reported in its place elsewhere."""
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if 0 in data and len(data) % 2 == 0:  # UTF-16 with no mark: ASCII has zero for its high byte
        return data.decode(
            "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le", "replace"
        )
    try:
        return data.decode()
    except UnicodeDecodeError:  # a Windows code page: they agree on quotes and spaces, and this has Cyrillic
        return data.decode("cp1251", "replace")


def content_lines(text: str, source: str) -> list[str]:
    """The lines, with spaces for comments and quotes, so that everything else stays in its column."""
    if not text.isascii():
        text = text.translate({code: code - _FULL_WIDTH.start + ord("!") for code in _FULL_WIDTH})
    lines = []
    open_comment = None
    for number, line in enumerate(text.translate(_PLAIN).splitlines(), 1):
        kept = ""
        while len(kept) < len(line):
            column = len(kept)
            if open_comment:
                end = line.find("*/", column)
                if end < 0:
                    break
                kept, open_comment = kept.ljust(end + 2), None
            elif line.startswith(("//", "#"), column):
                break
            elif line.startswith("/*", column):
                kept, open_comment = kept + "  ", (number, column + 1)
            else:
                kept += line[column]
        is_spreadsheet_hint = len(kept.strip()) == len("sep=;") and kept.lstrip().startswith("sep=")
        lines.append("" if is_spreadsheet_hint else kept)
    if open_comment:
        raise InputError(source, "this /* comment is never closed with */", open_comment)
    return lines


def words(text: str, source: str) -> list[tuple[str, tuple[int, int]]]:
    """What stands between white space and separators, each with its line and column."""
    found = []
    for number, line in enumerate(content_lines(text, source), 1):
        for separator in SEPARATORS:
            line = line.replace(separator, " ")
        column = 0
        for word in line.split():
            column = line.index(word, column)
            found.append((word, (number, column + 1)))
            column += len(word)
    return found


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
    text = read_text(LEVEL_FILE)
    return DEFAULT_LEVEL if text is None else parse_level(levels, text, LEVEL_FILE)


def read_seed() -> int:
    """The player's seed; else the one that the last build rolled; else a fresh one."""
    for path in SEED_FILE, os.path.join(GENERATED, SEED_FILE):
        if (text := read_text(path)) is not None:
            return parse_integer(text, path)
    return fresh_seed()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3))  # `rand` keeps 24 bits
