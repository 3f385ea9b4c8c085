"""The game's Python interface, which takes and returns ordinary values."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from typelist import unit

from ..inputs.settings import DEFAULT_LEVEL
from ..kit.so_far import Outcome
from ..kit.values import Expression, Line, RuleName, plain, seed_and_level
from .parse import LEVELS
from .position import Position
from .render import game_text
from .rules.turn import game, standing
from .spelling import CELLS, PIECES

_ABOUT_BOARD = "Row by row. A piece's bits: 1 tall, 2 black, 4 round, 8 solid."
Board = Annotated[Iterable[int | None], _ABOUT_BOARD, range(16, 17)]
Hand = Annotated[int | None, "The piece to place; none on the first turn."]
Squares = Annotated[bool, "Whether a 2×2 block wins too."]


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended. The first player is the one who gave the first piece."""

    outcome: Outcome
    line: Line


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    cell: Annotated[int | None, "Where the hand went: 0 to 15, row by row; none if nothing was placed."]
    give: Annotated[int | None, "The piece for the opponent; none once the game is over."]
    board: Annotated[tuple[int | None, ...], "The board after the move."]
    outcome: Outcome
    line: Line
    rule: RuleName
    expression: Expression


def choose(
    board: Board, hand: Hand = None, level: int = DEFAULT_LEVEL, seed: int = 1, squares: Squares = False
) -> Move:
    """Where the compiler places the piece in hand, and which piece it gives.

    A piece is 0 to 15, and the board is sixteen pieces or `None`s, row by row. `hand` is `None` on the
    first turn. A bad position or level is a `ValueError` that gives the cause.

    >>> move = choose([1, 3, 5] + [None] * 13, 7)
    >>> move.cell, move.give, move.outcome, move.line, move.rule
    (3, None, 'first', (0, 1, 2, 3), 'win')
    """
    with unit():  # a search leaves tens of thousands of instantiations behind
        position, (seed, level) = _position(board, hand, squares), seed_and_level(LEVELS, seed, level)
        cell, give, rule, after, outcome, line, _ = plain(position.given_to(game, seed, level))
    return Move(cell, give, tuple(after), outcome, tuple(line), rule, game_text(seed, level, position))


def judge(board: Board, hand: Hand = None, squares: Squares = False) -> Verdict:
    """Whether a board is won, full or still open. No move is made, so there need be no piece in hand.

    >>> judge([1, 3, 5, 7] + [None] * 12)
    Verdict(outcome='first', line=(0, 1, 2, 3))
    """
    with unit():
        *_, outcome, line, _ = plain(_position(board, hand, squares, is_to_place=False).given_to(standing))
    return Verdict(outcome, tuple(line))


def move_expression(
    board: Board, hand: Hand = None, level: int = DEFAULT_LEVEL, seed: int = 1, squares: Squares = False
) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    return _position(board, hand, squares).given_to(game, *seed_and_level(LEVELS, seed, level))


def _position(board: Board, hand: Hand, squares: Squares, is_to_place: bool = True) -> Position:
    cells = tuple(_piece(piece, f"board[{cell}]") for cell, piece in enumerate(board))
    if len(cells) != len(CELLS):
        raise ValueError(f"board: expected {len(CELLS)} cells, found {len(cells)}")
    position = Position(cells, _piece(hand, "hand"), bool(squares))
    if cause := position.fault(is_to_place):
        raise ValueError(cause)
    return position


def _piece(piece: int | None, name: str) -> int | None:
    if piece is None:
        return None
    if isinstance(piece, bool) or not hasattr(piece, "__index__") or piece not in PIECES:
        raise ValueError(f"{name}: {piece!r} is not a piece: expected 0 to {PIECES[-1]}, or None")
    return int(piece)
