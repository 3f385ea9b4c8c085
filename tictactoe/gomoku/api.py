"""The game's Python interface, which takes and returns ordinary values."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from typelist import empty_type, to_python, unit

from ..inputs.settings import DEFAULT_LEVEL
from ..values import integer, level_among
from .grids import Grid
from .parse import LEVELS
from .render import game_text
from .replies import Outcome, Reply
from .rules.boards import board
from .rules.legality import fault
from .rules.turn import game, standing
from .spelling import DEFAULT_SIZE, SIZES, Point, is_on_board, set_of, size_out_of_range

Stones = Iterable[Sequence[int]]


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    #: "win" if `own` has five in a row, "loss" if `other` has, or "draw"; None while the game goes on.
    outcome: Outcome
    #: The `(x, y)` of the winning line; empty if there is none.
    line: tuple[Point, ...]


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    #: The column and the row, from 0; None if the game was over already.
    x: int | None
    y: int | None
    #: As in `Verdict`, after the move.
    outcome: Outcome
    line: tuple[Point, ...]
    #: The rule that chose the move, such as "win by fours"; None if there is no move.
    rule: str | None
    #: The type expression that was evaluated, with names for the two sets of stones.
    expression: str


def choose(
    own: Stones,
    other: Stones,
    level: int = DEFAULT_LEVEL,
    seed: int = 1,
    size: int = DEFAULT_SIZE,
    *,
    exactly_five: bool = False,
) -> Move:
    """The compiler's move for the player with the `own` stones. A stone is `(x, y)`, from 0; x is the column.

    With `exactly_five`, a row of six or more does not win. A bad stone, size or level is a `ValueError`
    that names it.

    >>> move = choose([(0, 0), (1, 0), (2, 0), (3, 0)], [(0, 1), (1, 1), (2, 1), (3, 1)])
    >>> move.x, move.y, move.outcome, move.rule
    (4, 0, 'win', 'five')
    """
    with unit():  # a search leaves tens of thousands of instantiations behind
        reply = Reply.of(to_python(move_expression(own, other, level, seed, size, exactly_five=exactly_five)))
    x, y = reply.point or (None, None)
    return Move(x, y, reply.outcome, reply.line, reply.rule, game_text(int(seed), int(level), reply.grid))


def judge(own: Stones, other: Stones, size: int = DEFAULT_SIZE, *, exactly_five: bool = False) -> Verdict:
    """Whether a board is won, full or still open. No move is made.

    >>> judge([], [(x, 0) for x in range(5)])
    Verdict(outcome='loss', line=((0, 0), (1, 0), (2, 0), (3, 0), (4, 0)))
    """
    with unit():
        stones: Any = board_with(own, other, size, exactly_five)
        reply = Reply.of(to_python(standing[stones]))
    return Verdict(reply.outcome, reply.line)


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
    strength: Any = level_among(LEVELS, level)
    rand: Any = integer(seed, "seed")
    stones: Any = board_with(own, other, size, exactly_five)
    return game[rand, strength, stones]


def board_with(own: Stones, other: Stones, size: int, exactly_five: bool = False) -> Any:
    """The rules' `board` with these stones. A bad size, stone or position is a `ValueError`."""
    if exactly_five not in (False, True):
        raise TypeError(f"exactly_five: expected True or False, got {exactly_five!r}")
    side = integer(size, "size")
    if side not in SIZES:
        raise ValueError(size_out_of_range(size))
    seen: set[Point] = set()
    mine: Any = set_of(_new_point(stone, "own", side, seen) for stone in own)
    theirs: Any = set_of(_new_point(stone, "other", side, seen) for stone in other)
    grid: Any = Grid(side, exactly_five).as_type()
    cause = to_python(fault[board[grid, mine, theirs]])
    if cause is not empty_type:
        raise ValueError(cause)
    return board[grid, mine, theirs]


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
