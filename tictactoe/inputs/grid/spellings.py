"""How cells are spelled."""

from collections.abc import Callable
from typing import NamedTuple

from ..errors import quoted

EMPTY = "e"
#: Marks for an empty cell that could also be a player's. `b` is "blank" in the UCI data set, or "black".
DOUBTFUL_BLANKS = frozenset("b⬛🟥🟧🟨🟩🟦🟪🟫")
#: The cell that each lower-case character stands for. The escapes are Cyrillic and Greek look-alikes.
SPELLINGS = {
    **dict.fromkeys("x\u0445\u03c7×✕✖✗✘╳⨯☓❌❎🇽", "x"),
    **dict.fromkeys("o0\u043e\u03bf○◯〇◦⭘⭕⚪🅾🇴", "o"),
    **dict.fromkeys("e\u0435-._·•∙⋅・␣□▢☐▫◻◽⬜🔲🔳➖", EMPTY),
    **dict.fromkeys(DOUBTFUL_BLANKS, EMPTY),
}
EMPTY_WORDS = frozenset(["none", "null", "nil", "nan", "undefined", "empty", "blank"])


class Spelling(NamedTuple):
    """What a game puts in its cells. Empty cells are spelled the same in every game."""

    #: The cell that a piece of text stands for, or "".
    read: Callable[[str], str]
    #: Why a piece of text is not a cell.
    refusal: Callable[[str], str]
    #: Whether a cell is a word. Otherwise it is a character, and needs nothing between it and the next.
    is_word: bool = False
    #: A regular expression for the cells that have spaces or brackets in them.
    phrase: str = ""
    #: A regular expression for one mark among several that are run together.
    symbol: str = "."

    def cell(self, text: str) -> str:
        lower = text.lower()
        return EMPTY if SPELLINGS.get(lower) == EMPTY or lower in EMPTY_WORDS else self.read(text)


#: Crosses and noughts.
FIGURES = Spelling(
    read=lambda text: SPELLINGS.get(text.lower(), ""),
    refusal=lambda text: f"unknown cell {quoted(text)}: expected x, o, or e for an empty cell",
)
