"""The shapes of requests and answers. Whether a position is legal is left to the rules."""

import secrets
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

_LARGEST_SEED = 2**53 - 1  # what every JSON reader holds exactly

Seed = Annotated[int, Field(ge=-_LARGEST_SEED, le=_LARGEST_SEED)]
Level = Annotated[int, Field(ge=0, le=2, description="How well the compiler plays.")]
ClassicLevel = Annotated[int, Field(ge=0, le=3, description="How well the compiler plays; 3 is perfect.")]
Index = Annotated[int, Field(ge=0, le=1_000_000)]
Piece = Annotated[int, Field(ge=0, le=15, description="A bit each: 1 tall, 2 black, 4 round, 8 solid.")]
Point = Annotated[list[Annotated[int, Field(ge=-999, le=999)]], Field(min_length=2, max_length=2)]
Player = Literal["first", "second"]


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Question(BaseModel):
    """Nothing is coerced or skipped: `"2"` and `true` are not levels, and a misspelt field is an error."""

    model_config = ConfigDict(strict=True, extra="forbid")


class MoveQuestion(Question):
    level: Level = 2
    seed: Seed | None = Field(
        None, validate_default=True, description="Left out or null, a fresh one is rolled and reported."
    )

    @field_validator("seed")
    @classmethod
    def _roll(cls, seed: int | None) -> int:
        return secrets.randbits(24) if seed is None else seed


class ClassicQuestion(MoveQuestion):
    model_config = _example(board="eeexoeeee", level=2, seed=1)

    board: str = Field(max_length=1000, description="Nine of `x`, `o` and `e`, spelled as in board.inl.")
    level: ClassicLevel = 2


class QuartoQuestion(MoveQuestion):
    model_config = _example(board=[0, 1, 2, *[None] * 13], hand=3, level=2, seed=1)

    board: list[Piece | None] = Field(min_length=16, max_length=16, description="Row by row.")
    hand: Piece | None = Field(None, description="The piece to place; null on the first turn.")
    squares: bool = Field(False, description="Whether a 2×2 block wins too.")


class GomokuQuestion(MoveQuestion):
    model_config = _example(own=[[10, 10]], other=[[11, 11]], level=1, seed=1)

    own: list[Point] = Field(description="The mover's stones, each `[x, y]` from 0; x is the column.")
    other: list[Point] = Field(description="The opponent's stones.")
    size: int = Field(20, ge=5, le=26, description="The side of the board.")


class TraceQuestion(ClassicQuestion):
    model_config = _example(board="eeexoeeee", level=2, seed=1, path=[0])

    seed: Seed = Field(description="The seed that the move reported.")
    path: list[Index] = Field([], max_length=200, description="From the root, the index of each call.")


class ReplayQuestion(Question):
    model_config = _example(moves=[4, 0])

    moves: list[Index] = Field(max_length=400, description="The cells played, numbered row by row from 0.")


class ClassicReplayQuestion(ReplayQuestion):
    moves: list[Annotated[int, Field(ge=-1, le=1_000_000)]] = Field(
        max_length=400, description="The cells played, numbered row by row from 0; -1 calls a draw."
    )


class QuartoReplayQuestion(ReplayQuestion):
    moves: list[Index] = Field(max_length=32, description="A piece given, the cell that takes it, and so on.")
    squares: bool = False


class TurnQuestion(ReplayQuestion, MoveQuestion):
    pass


class ClassicTurnQuestion(ClassicReplayQuestion, MoveQuestion):
    level: ClassicLevel = 2


class QuartoTurnQuestion(QuartoReplayQuestion, MoveQuestion):
    pass


class Move(BaseModel):
    rule: str | None = Field(description="The rule that decided; null if no move was made.")
    expression: str = Field(description="The type expression that was evaluated, shortened.")
    seed: int = Field(description="Send it again to get the same move.")
    seconds: float = Field(description="The time of the evaluation, without any wait in the queue.")
    instantiations: int = Field(description="The template bodies that were run.")


class ClassicMove(Move):
    cell: int | None = Field(description="0 to 8, row by row; null if the game was over.")
    board: str = Field(description="The board after the move.")
    outcome: Literal["x", "o", "draw"] | None = Field(description="Null while the game goes on.")
    line: list[int] = Field(description="The cells of the winning line, if there is one.")


class QuartoMove(Move):
    cell: int | None = Field(description="Where the hand is placed: 0 to 15, row by row; or null.")
    give: int | None = Field(description="The piece given; null once the game is over.")
    board: list[int | None] = Field(description="The board after the move.")
    outcome: Literal["first", "second", "draw"] | None = Field(description="Null while the game goes on.")
    line: list[int] = Field(description="The cells of the winning line, if there is one.")


class GomokuMove(Move):
    x: int | None = Field(description="The column, from 0; null if the game was over.")
    y: int | None = Field(description="The row, from 0 at the top; null if the game was over.")
    outcome: Literal["win", "loss", "draw"] | None = Field(description="For `own`; null while play goes on.")
    line: list[Point] = Field(description="The stones of the winning line, if there is one.")


class Turn(Move):
    """The compiler's turn, or what was left of one."""

    moves: list[int] = Field(description="What to add to the moves; at least one.")
    reason: str = Field(description="What the rule does, as a sentence.")


class ClassicTurn(Turn):
    position: dict[str, Any] = Field(description="What to send to `trace`, with the level and the seed.")


class QuartoTurn(Turn):
    cell: int | None = Field(description="Which of the moves is a cell, if any.")
    give: int | None = Field(description="Which of the moves is a piece, if any.")


class View(BaseModel):
    """Where a list of moves leads: all that a client with no rules of its own needs."""

    position: dict[str, Any] = Field(description="What to send to the game's `move` route.")
    cells: list[Player | int | None] = Field(description="Row by row: a cell's owner, or its Quarto piece.")
    movers: list[Player] = Field(description="Who made each of the moves.")
    turn: Player | None = Field(description="Null once the game is over.")
    legal: list[int] = Field(description="What may be added to the moves.")
    last: int | None = Field(description="The cell that was filled last.")
    outcome: Literal["first", "second", "draw"] | None
    line: list[int] = Field(description="The cells of the winning line, if there is one.")
    lines: list[list[int]] = Field(description="Every winning line; one move can complete several.")


class ClassicView(View):
    may_call_draw: bool = Field(description="Whether -1 may be added too: no line can be completed any more.")


class QuartoView(View):
    shared: list[list[str]] = Field(description="For each of `lines`, the traits that its pieces share.")
    step: Literal["place", "give"] | None = Field(description="Whether `legal` holds cells or pieces.")
    hand: int | None
    stash: list[int]
    harmless: list[int] = Field(description="When giving, the pieces that cannot win at once.")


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


class Health(BaseModel):
    workers: int = Field(description="The searching workers that are up.")
    requests: int = Field(description="The searches that are running or waiting.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words.")
    move: int | None = Field(None, description="Which of a list of moves is illegal, counted from 1.")
    cause: str | None = Field(None, description="Why that move is illegal.")
