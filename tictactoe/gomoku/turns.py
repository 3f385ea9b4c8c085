"""A game of five in a row in progress."""

from typing import Any

from ..turns import GameSoFar
from .rules.acts import start
from .spelling import Point


class GomokuSoFar(GameSoFar):
    def __init__(self, size: Any) -> None:
        super().__init__(start[size])
        self.size: int = size

    def act_at(self, point: Point) -> int:
        x, y = point
        return y * self.size + x

    def point_of(self, act: int) -> Point:
        return act % self.size, act // self.size
