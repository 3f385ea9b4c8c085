"""Removing the source code around a board, such as `board = np.array(`, and its quotes."""

import re

from ..characters import QUOTE
from ..lines import blanked, unquoted

_WRAPPING = re.compile(
    r"""
      ^ [ \t]* [a-z_] [\w \t\[\]<>:,.*]* = (?= \s*+ [\w.! ]* [\[({"] )  # char board[3][3] =
    | (?<! [\w.] ) (?: \w+ \. )? array (?= \( )                         # np.array(
    | , \s* dtype = [^(),]* (?= \) )                                    # , dtype='<U1')
    | \b new [ ]+ \w+ (?: \[ \d* \] )+                                  # new char[][]
    | \b vec!
    | " board " [ ]* : | " \w+ " [ ]* : (?= \s* \[ )                    # "cells": [
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_LIST_START = re.compile(rf"[\[({{]\s*(?:{QUOTE}|\w+\s*,)")
_STRING = re.compile(f"{QUOTE}([^{QUOTE}\n]*){QUOTE}")
_EMPTY_MARK = "."


def without_code(lines: list[str]) -> list[str]:
    """The lines with no quotes. In a list, a blank in quotes becomes a mark for an empty cell."""
    text = _WRAPPING.sub(blanked, "\n".join(lines))
    if start := _LIST_START.search(text):
        text = text[: start.start()] + _with_blanks_marked(text[start.start() :])
    return unquoted(text).split("\n")


def _with_blanks_marked(text: str) -> str:
    strings = _STRING.findall(text)
    are_rows = len(strings) > 1 and all(len(string) == len(strings) for string in strings)

    def marked(string: re.Match[str]) -> str:
        if not string[1].strip() and not are_rows:
            return _EMPTY_MARK.ljust(len(string[0]))
        return string[0].replace(" ", _EMPTY_MARK) if are_rows else string[0]

    return _STRING.sub(marked, text)
