"""A board drawn as a goban, where the stones stand on the crossings of the lines."""

import re

from ..inputs.grid import EMPTY, FIGURES

#: Black moves first, as X does. A white stone is spelled as an O is.
_SIGNS = {**dict.fromkeys("●⚫", "x"), **dict.fromkeys("+➕", EMPTY)}
_NUMBER_OR_CHARACTER = r"0{0,2}[1-9][0-9]*|."
STONES = FIGURES._replace(
    read=lambda text: _SIGNS.get(text) or FIGURES.read(text), symbol=_NUMBER_OR_CHARACTER
)

_CROSSING = "┌┬┐├┼┤└┴┘┏┯┓┠╋┨┗┷┛"
_STONE = "●⚫○◯⚪xXoO"
_ROW_WITH_STONE = re.compile(rf"(?=.*[{_CROSSING}])(?=.*[{_STONE}])[{_CROSSING}{_STONE}─━\s\d]+")
_AS_CELLS = str.maketrans(dict.fromkeys(_CROSSING, ".") | dict.fromkeys("─━|", " "))


def with_crossings_as_cells(lines: list[str]) -> list[str]:
    """Turn each crossing into an empty cell. With no stone among them, the lines are a table's borders."""
    if any(map(_ROW_WITH_STONE.fullmatch, lines)):
        return [line.translate(_AS_CELLS) for line in lines]
    return lines
