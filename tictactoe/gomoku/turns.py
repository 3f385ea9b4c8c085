"""A `report` of the rules, as plain values."""

from typing import Any, Literal, NamedTuple, Self

from typelist import empty_type

from .coordinates import Point, points_in

Outcome = Literal["win", "loss", "draw"] | None


class Turn(NamedTuple):
    """`figure` has had its turn. `own` are its stones, with the new one, and `outcome` is as it sees it."""

    size: int
    own: list[Point]
    other: list[Point]
    figure: str
    point: Point | None
    rule: str | None
    outcome: Outcome
    line: tuple[Point, ...]

    @classmethod
    def of(cls, report: Any) -> Self:
        """From what `to_python` makes of a report."""
        (size, own, other), figure, cell, rule, outcome, line = report
        return cls(
            size,
            points_in(own),
            points_in(other),
            figure,
            points_in(cell)[0] if cell else None,
            None if rule is empty_type else rule,
            None if outcome is empty_type else outcome,
            tuple(points_in(line)),
        )
