"""The server's routes for five in a row, and the shapes of their requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from ..inputs.settings import DEFAULT_LEVEL
from ..routes.schemas import Move, MoveQuestion, ReplayQuestion, Route, Turn, View, example
from .parse import LEVELS
from .spelling import DEFAULT_SIZE, SIZES

Level = Annotated[int, Field(ge=0, le=LEVELS[-1], description="How well the compiler plays.")]
#: Wider than any board, so that a stone off the board is refused by the game, which names it.
Coordinate = Annotated[int, Field(ge=-999, le=999)]
Point = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]


class GomokuQuestion(MoveQuestion):
    model_config = example(own=[[10, 10]], other=[[11, 11]], level=1, seed=1)

    level: Level = DEFAULT_LEVEL
    own: list[Point] = Field(description="The mover's stones, each `[x, y]` from 0; x is the column.")
    other: list[Point] = Field(description="The opponent's stones.")
    size: int = Field(DEFAULT_SIZE, ge=SIZES[0], le=SIZES[-1], description="The side of the board.")
    exactly_five: bool = Field(False, description="If true, a row of six or more does not win.")


class TurnQuestion(ReplayQuestion, MoveQuestion):
    level: Level = DEFAULT_LEVEL


class GomokuMove(Move):
    x: int | None = Field(description="The column, from 0; null if the game was over.")
    y: int | None = Field(description="The row, from 0 at the top; null if the game was over.")
    outcome: Literal["win", "loss", "draw"] | None = Field(description="For `own`; null while play goes on.")
    line: list[Point] = Field(description="The stones of the winning line, if there is one.")


ROUTES = {
    "move": Route(GomokuQuestion, GomokuMove, "A move in five in a row"),
    "replay": Route(ReplayQuestion, View, "Replay five in a row, on 20×20", searches=False),
    "replay/move": Route(TurnQuestion, Turn, "What the compiler adds to a list of moves"),
}
