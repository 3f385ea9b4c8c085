"""Splitting a file's text into lines and words, without its comments and quotes."""

import re

from .characters import QUOTE, plain
from .errors import InputError, Place

SEPARATORS = ",;|"

_COMMENT = re.compile(r"(?://|#)[^\n]*|(?P<block>/\*.*?\*/)|(?P<unclosed>/\*)", re.DOTALL)
_SPREADSHEET_HINT = re.compile(r"sep=\S")
_WORD = re.compile(rf"[^\s{SEPARATORS}]+")


def uncommented_lines(text: str, source: str) -> list[str]:
    """The lines in plain characters and without comments. Everything else stays in its column."""
    text = "\n".join(plain(text).splitlines())

    def without(comment: re.Match[str]) -> str:
        if comment["unclosed"]:
            cause = "this /* comment is never closed with */"
            raise InputError(source, cause, _place_in(text, comment.start()))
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


def _place_in(text: str, index: int) -> Place:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def words(text: str, source: str) -> list[tuple[str, Place]]:
    """What stands between white space and separators, each with its line and column."""
    return [
        (word[0], (number, word.start() + 1))
        for number, line in enumerate(content_lines(text, source), 1)
        for word in _WORD.finditer(line)
    ]
