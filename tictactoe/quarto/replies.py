"""A `reply` of the rules, as plain values."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Self

from ..values import optional
from .position import Position

Outcome = Literal["first", "second", "draw"] | None


class Reply(NamedTuple):
    """A move, and the position after it, whose piece in hand is `give`."""

    cell: int | None
    give: int | None
    rule: str | None
    position: Position
    outcome: Outcome
    line: tuple[int, ...]

    @classmethod
    def of(cls, fields: Sequence[Any]) -> Self:
        """Make one from `to_python(reply)`."""
        cell, give, rule, board, outcome, line, squares = map(optional, fields)
        position = Position(tuple(map(optional, board)), give, squares)
        return cls(cell, give, rule, position, outcome, tuple(line))
