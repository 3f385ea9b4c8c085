"""The server's routes for tic-tac-toe, and the shapes of their requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from ..inputs.settings import DEFAULT_LEVEL
from ..routes.schemas import (
    LARGEST_INDEX,
    MOST_MOVES,
    Index,
    Move,
    MoveQuestion,
    ReplayQuestion,
    Route,
    Seed,
    Turn,
    View,
    example,
)
from .parse import LEVELS
from .turns import CALL_DRAW

Level = Annotated[int, Field(ge=0, le=LEVELS[-1], description="How well the compiler plays; 3 is perfect.")]


class ClassicQuestion(MoveQuestion):
    model_config = example(board="eeexoeeee", level=2, seed=1)

    board: str = Field(max_length=1000, description="Nine of `x`, `o` and `e`, spelled as in board.inl.")
    level: Level = DEFAULT_LEVEL


class TraceQuestion(ClassicQuestion):
    model_config = example(board="eeexoeeee", level=2, seed=1, path=[0])

    seed: Seed = Field(description="The seed that the move reported.")
    path: list[Index] = Field([], max_length=200, description="From the root, the index of each call.")


class ClassicReplayQuestion(ReplayQuestion):
    moves: list[Annotated[int, Field(ge=CALL_DRAW, le=LARGEST_INDEX)]] = Field(
        max_length=MOST_MOVES, description="The cells played, numbered row by row from 0; -1 calls a draw."
    )


class ClassicTurnQuestion(ClassicReplayQuestion, MoveQuestion):
    level: Level = DEFAULT_LEVEL


class ClassicMove(Move):
    cell: int | None = Field(description="0 to 8, row by row; null if the game was over.")
    board: str = Field(description="The board after the move.")
    outcome: Literal["x", "o", "draw"] | None = Field(description="Null while the game goes on.")
    line: list[int] = Field(description="The cells of the winning line, if there is one.")


class ClassicTurn(Turn):
    position: dict[str, Any] = Field(description="What to send to `trace`, with the level and the seed.")


class ClassicView(View):
    may_call_draw: bool = Field(description="Whether -1 may be added too: no line can be completed any more.")


class Call(BaseModel):
    call: str = Field(description="Cut with `...` where it is long; so is `result`.")
    result: str
    whole_call: str
    whole_result: str
    specialization: str | None = Field(description="The specialization that was chosen, if any.")
    from_memo: bool
    instantiations: int
    has_calls: bool


class Calls(BaseModel):
    calls: list[Call]


ROUTES = {
    "move": Route(ClassicQuestion, ClassicMove, "A move in tic-tac-toe"),
    "trace": Route(TraceQuestion, Calls, "A branch of a move's tree"),
    "replay": Route(ClassicReplayQuestion, ClassicView, "Replay tic-tac-toe", searches=False),
    "replay/move": Route(ClassicTurnQuestion, ClassicTurn, "What the compiler adds to a list of moves"),
}
