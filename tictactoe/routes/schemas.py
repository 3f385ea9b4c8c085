"""The shapes of requests and answers that the games share. The rules decide whether a position is legal."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, field_validator

from ..inputs.settings import fresh_seed

LARGEST_INDEX = 1_000_000
MOST_MOVES = 400  # the cells of the largest board on the page
_LARGEST_SEED = 2**53 - 1  # the largest integer that every JSON reader holds exactly

Seed = Annotated[int, Field(ge=-_LARGEST_SEED, le=_LARGEST_SEED)]
Index = Annotated[int, Field(ge=0, le=LARGEST_INDEX)]
Player = Literal["first", "second"]


class Route(NamedTuple):
    """One `POST /api/GAME/...`. The game's `ANSWERS` has the function that answers it."""

    question: type[BaseModel]
    answer: type[BaseModel]
    summary: str
    #: A route that does not search has a worker of its own, so that it never waits behind a search.
    searches: bool = True


def example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Question(BaseModel):
    """Nothing is coerced or skipped: `"2"` and `true` are not levels, and a misspelt field is an error."""

    model_config = ConfigDict(strict=True, extra="forbid")


class MoveQuestion(Question):
    """A request for a move. Each game adds its position, and its own range of levels."""

    seed: Seed | None = Field(
        None, validate_default=True, description="Left out or null, a fresh one is rolled and reported."
    )

    @field_validator("seed")
    @classmethod
    def _roll(cls, seed: int | None) -> int:
        return fresh_seed() if seed is None else seed


class ReplayQuestion(Question):
    model_config = example(moves=[4, 0])

    moves: list[Index] = Field(
        max_length=MOST_MOVES, description="The cells played, numbered row by row from 0."
    )


class Move(BaseModel):
    rule: str | None = Field(description="The rule that decided; null if no move was made.")
    expression: str = Field(description="The type expression that was evaluated, shortened.")
    seed: int = Field(description="Send it again to get the same move.")
    seconds: float = Field(description="The time of the evaluation, without any wait in the queue.")
    instantiations: int = Field(description="The template bodies that were run.")


class Turn(Move):
    """The compiler's turn, or what was left of one."""

    moves: list[int] = Field(description="What to add to the moves; at least one.")
    reason: str = Field(description="What the rule does, as a sentence.")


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
