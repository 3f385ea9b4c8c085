"""The game's Python interface, which takes and returns ordinary values."""

from collections.abc import Iterable
from dataclasses import dataclass

from typelist import to_python, unit

from ..inputs.settings import DEFAULT_LEVEL
from ..values import integer, level_among
from .parse import LEVELS
from .position import Position
from .render import game_text
from .replies import Outcome, Reply
from .rules.turn import game, standing
from .spelling import CELLS, PIECES


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    #: "first" for the player who gave the first piece, "second" or "draw"; None while the game goes on.
    outcome: Outcome
    #: The cells of the winning line; empty if there is none.
    line: tuple[int, ...]


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    #: Where the piece in hand went: 0 to 15, row by row. None on the first turn, or if the game was over.
    cell: int | None
    #: The piece for the opponent; None once the game is over.
    give: int | None
    #: The board after the move.
    board: tuple[int | None, ...]
    #: As in `Verdict`, after the move.
    outcome: Outcome
    line: tuple[int, ...]
    #: The rule that chose the move, such as "safe gift"; None if there is no move.
    rule: str | None
    #: The type expression that was evaluated.
    expression: str


def choose(
    board: Iterable[int | None],
    hand: int | None,
    level: int = DEFAULT_LEVEL,
    seed: int = 1,
    squares: bool = False,
) -> Move:
    """Where the compiler places the piece in hand, and which piece it gives.

    A piece is 0 to 15, and the board is sixteen pieces or `None`s, row by row. `hand` is `None` on the
    first turn. A bad position or level is a `ValueError` that gives the cause.

    >>> move = choose([1, 3, 5] + [None] * 13, 7)
    >>> move.cell, move.give, move.outcome, move.line, move.rule
    (3, None, 'first', (0, 1, 2, 3), 'win')
    """
    with unit():  # a search leaves tens of thousands of instantiations behind
        seed, level, position = _inputs(board, hand, level, seed, squares)
        cell, give, rule, after, outcome, line = Reply.of(to_python(position.given_to(game, seed, level)))
    return Move(cell, give, tuple(after.board), outcome, line, rule, game_text(seed, level, position))


def judge(board: Iterable[int | None], hand: int | None = None, squares: bool = False) -> Verdict:
    """Whether a board is won, full or still open. No move is made, so there need be no piece in hand.

    >>> judge([1, 3, 5, 7] + [None] * 12)
    Verdict(outcome='first', line=(0, 1, 2, 3))
    """
    with unit():
        reply = Reply.of(to_python(_position(board, hand, squares, is_to_place=False).given_to(standing)))
    return Verdict(reply.outcome, reply.line)


def move_expression(
    board: Iterable[int | None],
    hand: int | None,
    level: int = DEFAULT_LEVEL,
    seed: int = 1,
    squares: bool = False,
) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    seed, level, position = _inputs(board, hand, level, seed, squares)
    return position.given_to(game, seed, level)


def _inputs(
    board: Iterable[int | None], hand: int | None, level: int, seed: int, squares: bool
) -> tuple[int, int, Position]:
    position = _position(board, hand, squares, is_to_place=True)
    return integer(seed, "seed"), level_among(LEVELS, level), position


def _position(board: Iterable[int | None], hand: int | None, squares: bool, is_to_place: bool) -> Position:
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
