"""The game's Python interface, which takes and returns ordinary values."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from typelist import unit

from ..inputs.settings import DEFAULT_LEVEL
from ..kit.values import Expression, RuleName, call, integer, plain, seed_and_level
from .parse import LEVELS
from .render import game_text
from .rules.boards import board
from .rules.legality import fault
from .rules.turn import game, standing
from .spelling import DEFAULT_SIZE, SIZES, Point, grid_of, is_on_board, points_in, set_of, size_out_of_range

Stones = Annotated[Iterable[Sequence[int]], "Each is `(x, y)` from 0; x is the column. `own` is to move."]
Size = Annotated[int, "The side of the board.", SIZES]
ExactlyFive = Annotated[bool, "If true, a row of six or more does not win."]
Outcome = Annotated[Literal["win", "loss", "draw"] | None, "For `own`; none while the game goes on."]
Line = Annotated[tuple[Point, ...], "The `(x, y)` of the winning line; empty if there is none."]


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    outcome: Outcome
    line: Line


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    x: Annotated[int | None, "The column, from 0; none if the game was over already."]
    y: Annotated[int | None, "The row, from 0 at the top; none if the game was over already."]
    outcome: Outcome
    line: Line
    rule: RuleName
    expression: Expression


def choose(
    own: Stones,
    other: Stones,
    level: int = DEFAULT_LEVEL,
    seed: int = 1,
    size: Size = DEFAULT_SIZE,
    *,
    exactly_five: ExactlyFive = False,
) -> Move:
    """The compiler's move for the player with the `own` stones. A stone is `(x, y)`, from 0; x is the column.

    With `exactly_five`, a row of six or more does not win. A bad stone, size or level is a `ValueError`
    that names it.

    >>> move = choose([(0, 0), (1, 0), (2, 0), (3, 0)], [(0, 1), (1, 1), (2, 1), (3, 1)])
    >>> move.x, move.y, move.outcome, move.rule
    (4, 0, 'win', 'five')
    """
    with unit():  # a search leaves tens of thousands of instantiations behind
        reply = plain(move_expression(own, other, level, seed, size, exactly_five=exactly_five))
    cell, _, rule, (grid, *_), outcome, line = reply
    x, y = points_in(cell)[0] if cell else (None, None)
    return Move(x, y, outcome, tuple(points_in(line)), rule, game_text(int(seed), int(level), grid))


def judge(own: Stones, other: Stones, size: int = DEFAULT_SIZE, *, exactly_five: bool = False) -> Verdict:
    """Whether a board is won, full or still open. No move is made.

    >>> judge([], [(x, 0) for x in range(5)])
    Verdict(outcome='loss', line=((0, 0), (1, 0), (2, 0), (3, 0), (4, 0)))
    """
    with unit():
        *_, outcome, line = plain(call(standing, board_with(own, other, size, exactly_five)))
    return Verdict(outcome, tuple(points_in(line)))


def move_expression(
    own: Stones,
    other: Stones,
    level: int = DEFAULT_LEVEL,
    seed: int = 1,
    size: int = DEFAULT_SIZE,
    *,
    exactly_five: bool = False,
) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    return call(game, *seed_and_level(LEVELS, seed, level), board_with(own, other, size, exactly_five))


def board_with(own: Stones, other: Stones, size: int, exactly_five: bool = False) -> Any:
    """The rules' `board` with these stones. A bad size, stone or position is a `ValueError`."""
    if exactly_five not in (False, True):
        raise TypeError(f"exactly_five: expected True or False, got {exactly_five!r}")
    side = integer(size, "size")
    if side not in SIZES:
        raise ValueError(size_out_of_range(size))
    seen: set[Point] = set()
    mine = set_of(_new_point(stone, "own", side, seen) for stone in own)
    theirs = set_of(_new_point(stone, "other", side, seen) for stone in other)
    result = call(board, grid_of(side, exactly_five), mine, theirs)
    if cause := plain(call(fault, result)):
        raise ValueError(cause)
    return result


def _new_point(stone: Sequence[int], owner: str, size: int, seen: set[Point]) -> Point:
    try:
        x, y = (int(operator.index(coordinate)) for coordinate in stone)
    except (TypeError, ValueError):
        raise ValueError(f"{owner}: {stone!r} is not a stone: expected two integers (x, y)") from None
    if not is_on_board((x, y), size):
        raise ValueError(f"{owner}: the stone {(x, y)} is off the board: x and y run from 0 to {size - 1}")
    if (x, y) in seen:
        raise ValueError(f"{owner}: the stone {(x, y)} is given twice")
    seen.add((x, y))
    return x, y
