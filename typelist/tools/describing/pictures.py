"""The pictures that a program draws of its own data, such as a game's board."""

import sys
from collections.abc import Callable
from itertools import islice, zip_longest
from typing import Any

from ...core.declare.expressions import boxed
from ...core.declare.written_patterns import PatternReader
from ...core.hints.reading import read
from ...core.locks import building
from ...core.run.patterns import match
from ...core.terms import CLOSURE, Term, Value, is_list, is_value, items_of
from .call_patterns import NOWHERE

#: A value is searched for pictures to this many parts, and shows no more than fit side by side.
MOST_PARTS_SEARCHED = 60
WIDEST_ROW = 90
GAP = "    "

#: By the function's name, so that running a registration again replaces it. The latest is tried first.
_drawers: dict[tuple[str, object], tuple[Value, Callable[[Any], str | None]]] = {}


def register_picture(pattern: object, draw: Callable[[Any], str | None]) -> None:
    """Has the debugger and the HTML trace show `draw(value)` with each value that fits the pattern.

    `draw` gets the value as `evaluate` gives it, and returns lines of text, or None for no picture.

    >>> from typelist.tools import register_picture
    >>> N = TypeVar("N")
    >>> class bar(Data[N]): ...
    >>> register_picture(bar[_], lambda value: "#" * to_python(value)[0])
    """
    if not callable(draw):
        raise TypeError(f"register_picture: expected a function that returns text, got {draw!r:.80}")
    with building:
        term = PatternReader(NOWHERE).read(read(pattern, sys._getframe(1).f_globals))
    _drawers[repr(pattern), getattr(draw, "__qualname__", draw)] = term, draw


def picture_of(value: Value) -> str | None:
    """The picture of a value; or else those of its parts, side by side."""
    pictures: list[list[str]] = []
    parts = list(value) if type(value) is tuple else [value]
    for part in islice(parts, MOST_PARTS_SEARCHED if _drawers else 0):  # the list grows as it is read
        if drawn := own_picture(part):
            pictures.append(drawn.splitlines())
        elif type(part) is Term and part.head is not CLOSURE:
            parts += items_of(part) if is_list(part) and part.size < MOST_PARTS_SEARCHED else part.args
    return _side_by_side(pictures) if pictures else None


def own_picture(value: Value) -> str | None:
    """The picture of the value as a whole."""
    if not isinstance(value, Term | type | int) or not is_value(value):  # the inside of a constant
        return None
    for pattern, draw in reversed(_drawers.values()):
        try:
            if match((pattern,), (value,), {}) and (drawn := draw(boxed(value))) is not None:
                return str(drawn)
        except Exception as error:  # a faulty picture must not end a debugging session
            return f"(no picture: {type(error).__name__}: {error})"
    return None


def _side_by_side(pictures: list[list[str]]) -> str:
    columns: list[list[str]] = []
    room = WIDEST_ROW
    for lines in pictures:
        width = max(map(len, lines))
        if columns and width > room:
            columns.append(["..."])
            break
        room -= width + len(GAP)
        columns.append([line.ljust(width) for line in lines] + [" " * width] * max(map(len, pictures)))
    return "\n".join(GAP.join(row).rstrip() for row in zip_longest(*columns, fillvalue="")).rstrip()
