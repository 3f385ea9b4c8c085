"""The game for programs: plain values in, plain values out."""

import operator
from dataclasses import dataclass
from typing import Any, Literal

from typelist import empty_type, evaluate, first, third, to_python

from ..inl import one_of
from .reading import DEFAULT_LEVEL, parse_board
from .rules import game
from .rules.ending import outcome, standing, winning_line
from .rules.priorities import levels
from .rules.turn import decision
from .showing import game_text

Outcome = Literal["x", "o", "draw"] | None


@dataclass(frozen=True)
class Verdict:
    """Where a game stands."""

    #: The winner, or "draw"; None while the game goes on.
    outcome: Outcome
    #: The cells of the winning line; empty if there is none.
    line: tuple[int, ...]


@dataclass(frozen=True)
class Move:
    """What the compiler played, why, and where that leaves the game."""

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
    rand: Any = _seed(seed)
    strength: Any = _level(level)
    before: Any = _board(board)
    result: Any = evaluate(game[rand, strength, before])
    position, _, cells = to_python(result)
    after: Any = evaluate(third[result]) if cells else before
    verdict = _verdict(result, after)
    return Move(
        cell=position if cells else None,
        board="".join(figure.__name__ for figure in to_python(after)),
        outcome=verdict.outcome,
        line=verdict.line,
        rule=to_python(first[decision[rand, strength, before]]) if cells else None,
        expression=game_text(rand, strength, before),
    )


def judge(board: str) -> Verdict:
    """Whether a board is won, full or still open. No move is made.

    >>> judge("xxxooeeee")
    Verdict(outcome='x', line=(0, 1, 2))
    """
    cells: Any = _board(board)
    return _verdict(standing[cells], cells)


def move_expression(board: str, level: int = DEFAULT_LEVEL, seed: int = 1) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    rand: Any = _seed(seed)
    strength: Any = _level(level)
    before: Any = _board(board)
    return game[rand, strength, before]


def _seed(seed: int) -> int:
    return int(operator.index(seed))  # as types, True is not 1


def _level(level: int) -> int:
    known_levels = to_python(levels)
    if operator.index(level) not in known_levels:
        raise ValueError(f"level {level} is out of range: expected {one_of(known_levels)}")
    return int(level)


def _board(board: str) -> Any:
    if not isinstance(board, str):
        raise TypeError(f"board: expected a string such as 'eeexoeeee', got {type(board).__name__}")
    return parse_board(board, "board")


def _verdict(result: Any, board: Any) -> Verdict:
    ending = to_python(outcome[result])
    return Verdict(None if ending is empty_type else ending, tuple(to_python(winning_line[board])))
