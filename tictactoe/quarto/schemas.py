"""The server's routes for Quarto, and the shapes of their requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from ..inputs.settings import DEFAULT_LEVEL
from ..routes.schemas import Index, Move, MoveQuestion, ReplayQuestion, Route, Turn, View, example
from .parse import LEVELS
from .spelling import CELLS, PIECES

Level = Annotated[int, Field(ge=0, le=LEVELS[-1], description="How well the compiler plays.")]
Piece = Annotated[int, Field(ge=0, le=PIECES[-1], description="Bits: 1 tall, 2 black, 4 round, 8 solid.")]


class QuartoQuestion(MoveQuestion):
    model_config = example(board=[0, 1, 2, *[None] * 13], hand=3, level=2, seed=1)

    level: Level = DEFAULT_LEVEL
    board: list[Piece | None] = Field(min_length=len(CELLS), max_length=len(CELLS), description="Row by row.")
    hand: Piece | None = Field(None, description="The piece to place; null on the first turn.")
    squares: bool = Field(False, description="Whether a 2×2 block wins too.")


class QuartoReplayQuestion(ReplayQuestion):
    moves: list[Index] = Field(
        max_length=len(PIECES) + len(CELLS), description="A piece given, the cell that takes it, and so on."
    )
    squares: bool = False


class QuartoTurnQuestion(QuartoReplayQuestion, MoveQuestion):
    level: Level = DEFAULT_LEVEL


class QuartoMove(Move):
    cell: int | None = Field(description="Where the hand is placed: 0 to 15, row by row; or null.")
    give: int | None = Field(description="The piece given; null once the game is over.")
    board: list[int | None] = Field(description="The board after the move.")
    outcome: Literal["first", "second", "draw"] | None = Field(description="Null while the game goes on.")
    line: list[int] = Field(description="The cells of the winning line, if there is one.")


class QuartoTurn(Turn):
    cell: int | None = Field(description="Which of the moves is a cell, if any.")
    give: int | None = Field(description="Which of the moves is a piece, if any.")


class QuartoView(View):
    shared: list[list[str]] = Field(description="For each of `lines`, the traits that its pieces share.")
    step: Literal["place", "give"] | None = Field(description="Whether `legal` holds cells or pieces.")
    hand: int | None
    stash: list[int]
    harmless: list[int] = Field(description="When giving, the pieces that cannot win at once.")


ROUTES = {
    "move": Route(QuartoQuestion, QuartoMove, "A move in Quarto"),
    "replay": Route(QuartoReplayQuestion, QuartoView, "Replay Quarto", searches=False),
    "replay/move": Route(QuartoTurnQuestion, QuartoTurn, "What the compiler adds to a list of moves"),
}
