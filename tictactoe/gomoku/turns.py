"""A game of five in a row in progress."""

from typing import Any

from ..turns import GameSoFar
from .grids import Grid
from .rules.acts import start
from .spelling import Point


class GomokuSoFar(GameSoFar):
    def __init__(self, size: int, is_exact: bool = False) -> None:
        self.size, self.grid = size, Grid(size, is_exact)
        field: Any = self.grid.as_type()
        super().__init__(start[field])

    def act_at(self, point: Point) -> int:
        x, y = point
        return y * self.size + x

    def point_of(self, act: int) -> Point:
        return act % self.size, act // self.size
