"""Splitting a file's text into lines and words, without its comments and quotes."""

import re

from .errors import UNDECODED, InputError, Place

SEPARATORS = ",;|"

#: The plain character for each typographic one. Full-width forms lie at a fixed distance from ASCII.
_PLAIN = str.maketrans(
    {chr(code + ord("！") - ord("!")): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys("'`＇｀\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("│┃║┆┊¦", "|")
    | dict.fromkeys("\ufeff\u180e\u200b\u200c\u200d\u200e\u200f\u2060", " ")  # zero width
    | dict.fromkeys("\ufe0e\ufe0f\u20e3\x1a", " ")  # emoji styles, and the end of a DOS file
    | dict.fromkeys(map(chr, range(8)), UNDECODED)  # halves of UTF-16 characters that were read as UTF-8
    | {"…": "..."}
)
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
_COMMENT = r'(?sm)(?://|#)[^\n]*|^[ "]*sep=\S[ "]*$|(?P<block>/\*.*?\*/)|(?P<unclosed>/\*)'


def uncommented_lines(text: str, source: str) -> list[str]:
    """The lines in plain characters, without comments or a spreadsheet's `sep=;`. Columns are kept."""
    text = "\n".join(re.sub(_TERMINAL_COLOUR, "", text).translate(_PLAIN).splitlines())

    def without(comment: re.Match[str]) -> str:
        if comment["unclosed"]:
            raise InputError(source, "this /* comment is never closed with */", place_of(comment))
        return blanked(comment) if comment["block"] else ""

    return re.sub(_COMMENT, without, text).split("\n")


def unquoted(line: str) -> str:
    return line.replace('"', " ")


def blanked(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that messages give the true line and column of what follows it."""
    return "\n".join([" " * len(line) for line in match[0].split("\n")])


def place_of(match: re.Match[str]) -> Place:
    text, index = match.string, match.start()
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def words(text: str, source: str) -> list[tuple[str, Place]]:
    """What stands between white space, quotes and separators, each with its line and column."""
    return [
        (word[0], (number, word.start() + 1))
        for number, line in enumerate(uncommented_lines(text, source), 1)
        for word in re.finditer(rf'[^\s"{SEPARATORS}]+', line)
    ]
