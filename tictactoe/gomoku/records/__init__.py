"""A game written as its moves. Each module here reads one format into a `Record`, for the rules to replay."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...inputs.errors import InputError, Place
from ...inputs.statements import Statement
from ..spelling import Point, parse_size


class Turn(NamedTuple):
    #: The move; None where the record only says whose turn it is.
    point: Point | None
    place: Place
    #: "X" or "O", if the record says who moves.
    figure: str | None = None


class Record(NamedTuple):
    size: int
    turns: Iterable[Turn]
    #: The stones that stand on the board before the first turn.
    xs: Sequence[Point] = ()
    os: Sequence[Point] = ()
    #: The rules that the record itself names.
    rules: Sequence[Statement] = ()
    #: The text around the record, with an entry for each line of the file.
    titles: Sequence[str] = ()


def square_size(text: str, source: str, place: Place) -> int:
    """The side of a board that is given as `15`, `15x15` or, in SGF, `15:15`."""
    texts = re.split(r"(?<=\d) ?(?:[xX×:*]|by)", text, maxsplit=1)
    sides = [parse_size(side, source, place) for side in texts]
    if sides[0] != sides[-1]:
        raise InputError(source, f"a board of {sides[0]} by {sides[-1]} is not a square", place)
    return sides[0]
