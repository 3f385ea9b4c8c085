"""The plain character that each typographic one stands for in an `.inl` file."""

import re
from functools import cache
from itertools import product

QUOTE = '"'

_QUOTES = "'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_BARS = "│┃║┆┊¦"
_ZERO_WIDTH = "\ufeff\u180e\u200b\u200c\u200d\u200e\u200f\u2060"
_EMOJI_STYLES = "\ufe0e\ufe0f\u20e3"  # the two variation selectors, and the keycap round a digit
_END_OF_DOS_FILE = "\x1a"
_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_FULL_WIDTH = {chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(ord("!"), ord("~") + 1)}
_PUNCTUATION = {
    **dict.fromkeys(_QUOTES, QUOTE),
    **dict.fromkeys(_DASHES, "-"),
    **dict.fromkeys(_BARS, "|"),
    "…": "...",
    **dict.fromkeys(_ZERO_WIDTH + _EMOJI_STYLES + _END_OF_DOS_FILE, " "),
}
_PLAIN = str.maketrans(_PUNCTUATION | {wide: _PUNCTUATION.get(to, to) for wide, to in _FULL_WIDTH.items()})

#: The bytes of Windows-1251 that mean something in a board. Its letters are the Cyrillic look-alikes.
_LETTER_BYTES = {0xD5: "X", 0xF5: "x", 0xCE: "O", 0xEE: "o", 0xC5: "E", 0xE5: "e"}
_PUNCTUATION_BYTES = {
    **dict.fromkeys(b"\x84\x91\x92\x93\x94\xab\xbb", QUOTE),
    0x96: "-",
    0x97: "-",
    0xA0: " ",
}
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")  # what `surrogateescape` makes of a byte that is not UTF-8
_CYRILLIC_CELLS = bytes(_LETTER_BYTES).decode("cp1251")
_TYPOGRAPHIC_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def plain(text: str) -> str:
    """The text with wrong encodings repaired, colours removed, and typographic characters made ASCII."""
    if "\0" in text:
        text = re.sub("(?s)..", lambda pair: _pair_spellings().get(pair[0], pair[0]), text)
    if _ESCAPED_BYTE.search(text):
        text = text.translate(_byte_spellings())
    return _TERMINAL_COLOUR.sub("", text).translate(_PLAIN)


@cache
def _byte_spellings() -> dict[int, str]:
    """Repairs Windows-1251 that was decoded as UTF-8, which may have joined up to three bytes into one."""
    meanings = _LETTER_BYTES | _PUNCTUATION_BYTES
    runs = [
        *product(meanings),
        *product(_LETTER_BYTES, _PUNCTUATION_BYTES),
        *product(_LETTER_BYTES, _PUNCTUATION_BYTES, _PUNCTUATION_BYTES),
    ]
    decoded = {bytes(run).decode(errors="surrogateescape"): run for run in runs}
    return {
        ord(text): "".join(map(meanings.__getitem__, run)) for text, run in decoded.items() if len(text) == 1
    }


@cache
def _pair_spellings() -> dict[str, str]:
    """Repairs UTF-16 that was decoded as UTF-8, so that each character became two.

    UTF-16 is taken for UTF-8 if it has no byte-order mark, and starts with a character such as a Cyrillic x.
    """
    known = [*map(chr, range(128)), *_CYRILLIC_CELLS, *_TYPOGRAPHIC_SPACES, *_PUNCTUATION, *_FULL_WIDTH]
    orders = "utf-16-le", "utf-16-be"
    return {each.encode(order).decode(errors="surrogateescape"): each for each in known for order in orders}
