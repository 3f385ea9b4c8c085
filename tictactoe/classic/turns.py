"""A game of tic-tac-toe in progress."""

from typelist import to_python

from ..turns import GameSoFar
from .rules.acts import start
from .rules.moves import nowhere

#: The act that calls a draw. The others are the cells.
CALL_DRAW: int = to_python(nowhere)


class ClassicSoFar(GameSoFar):
    def __init__(self) -> None:
        super().__init__(start)

    @property
    def board(self) -> list[type]:
        board: list[type] = to_python(self.table)[0]
        return board

    @property
    def last_cell(self) -> int | None:
        return next((act for act in reversed(self.acts) if act != CALL_DRAW), None)
