"""The game's Python interface, which takes and returns ordinary values."""

from dataclasses import dataclass
from typing import Any, Literal

from typelist import evaluate, third, to_python, unit

from ..inputs.settings import DEFAULT_LEVEL
from ..values import integer, level_among, optional
from .parse import LEVELS, parse_board
from .render import game_text
from .rules import game
from .rules.ending import outcome, standing, winning_line
from .rules.moves import option
from .rules.turn import decision

Outcome = Literal["x", "o", "draw"] | None


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    #: The winner, or "draw"; None while the game goes on.
    outcome: Outcome
    #: The cells of the winning line; empty if there is none.
    line: tuple[int, ...]


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    #: 0 to 8, row by row; None if the game was over already.
    cell: int | None
    #: Nine of `e`, `x` and `o`: the board after the move, or as it was if there is none.
    board: str
    #: The winner, or "draw"; None while the game goes on.
    outcome: Outcome
    #: The cells of the winning line; empty if there is none.
    line: tuple[int, ...]
    #: The rule that chose the cell, such as "block"; None if there is no move.
    rule: str | None
    #: The type expression that was evaluated.
    expression: str


def choose(board: str, level: int = DEFAULT_LEVEL, seed: int = 1) -> Move:
    """The compiler's reply to a board, which is spelled in any way that `board.inl` can be.

    A bad board or level is a `ValueError` that gives the cause.

    >>> move = choose("xxeooeeee")
    >>> move.cell, move.board, move.outcome, move.line, move.rule
    (2, 'xxxooeeee', 'x', (0, 1, 2), 'win')
    """
    with unit():  # or each new seed would leave its instantiations behind
        return _move(*_inputs(board, level, seed))


def judge(board: str) -> Verdict:
    """Whether a board is won, full or still open. No move is made.

    >>> judge("xxxooeeee")
    Verdict(outcome='x', line=(0, 1, 2))
    """
    with unit():
        cells: Any = _board(board)
        return _verdict(standing[cells], cells)


def move_expression(board: str, level: int = DEFAULT_LEVEL, seed: int = 1) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    template: Any = game
    return template[_inputs(board, level, seed)]


def _inputs(board: str, level: int, seed: int) -> tuple[int, int, Any]:
    return integer(seed, "seed"), level_among(LEVELS, level), _board(board)


def _board(board: str) -> Any:
    if not isinstance(board, str):
        raise TypeError(f"board: expected a string such as 'eeexoeeee', got {type(board).__name__}")
    return parse_board(board, "board")


def _move(seed: Any, level: Any, before: Any) -> Move:
    result: Any = evaluate(game[seed, level, before])
    position, _, cells = to_python(result)
    after: Any = evaluate(third[result]) if cells else before
    verdict = _verdict(result, after)
    return Move(
        cell=position if cells else None,
        board="".join(figure.__name__ for figure in to_python(after)),
        outcome=verdict.outcome,
        line=verdict.line,
        rule=to_python(option.rule[decision[seed, level, before]]) if cells else None,
        expression=game_text(seed, level, before),
    )


def _verdict(result: Any, board: Any) -> Verdict:
    return Verdict(optional(to_python(outcome[result])), tuple(to_python(winning_line[board])))
