"""The game for programs: plain values in, plain values out."""

import operator
from dataclasses import dataclass
from typing import Any, Literal

from typelist import empty_type, evaluate, to_python

from ..inl import one_of
from .reading import DEFAULT_LEVEL, parse_board
from .rules import game
from .rules.ending import outcome
from .rules.priorities import levels


@dataclass(frozen=True)
class Move:
    """What the compiler played, and where that leaves the game."""

    #: 0 to 8, row by row; None if the game was over already.
    cell: int | None
    #: Nine of `e`, `x` and `o`: the board after the move, or as it was if there is none.
    board: str
    #: The winner, or "draw"; None while the game goes on.
    outcome: Literal["x", "o", "draw"] | None


def choose(board: str, level: int = DEFAULT_LEVEL, seed: int = 1) -> Move:
    """The compiler's reply to a board, which is spelled in any way that `board.inl` can be.

    A bad board or level is a `ValueError` that gives the cause.

    >>> choose("xxeooeeee")
    Move(cell=2, board='xxxooeeee', outcome='x')
    """
    if not isinstance(board, str):
        raise TypeError(f"board: expected a string such as 'eeexoeeee', got {type(board).__name__}")
    known_levels = to_python(levels)
    if operator.index(level) not in known_levels:
        raise ValueError(f"level {level} is out of range: expected {one_of(known_levels)}")
    before: Any = parse_board(board, "board")
    strength: Any = int(level)  # as types, True is not 1
    rand: Any = int(operator.index(seed))
    result: Any = evaluate(game[rand, strength, before])
    position, _, after = to_python(result)
    ending = to_python(outcome[result])
    return Move(
        cell=position if after else None,
        board="".join(figure.__name__ for figure in after or to_python(before)),
        outcome=None if ending is empty_type else ending,
    )
