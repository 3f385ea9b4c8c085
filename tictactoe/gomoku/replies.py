"""A `reply` of the rules, as plain values."""

from typing import Any, Literal, NamedTuple, Self

from ..values import optional
from .grids import Grid
from .spelling import Point, points_in

Outcome = Literal["win", "loss", "draw"] | None


class Reply(NamedTuple):
    """A move by `figure`. `own` includes the new stone, and `outcome` is from that player's side."""

    grid: Grid
    own: list[Point]
    other: list[Point]
    figure: str
    point: Point | None
    rule: str | None
    outcome: Outcome
    line: tuple[Point, ...]

    @classmethod
    def of(cls, fields: Any) -> Self:
        """Make one from `to_python(reply)`."""
        cell, figure, rule, (grid, own, other), outcome, line = fields
        return cls(
            Grid.of(grid),
            points_in(own),
            points_in(other),
            figure,
            points_in(cell)[0] if cell else None,
            optional(rule),
            optional(outcome),
            tuple(points_in(line)),
        )
