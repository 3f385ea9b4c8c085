"""The game's Python interface, which takes and returns ordinary values."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from typelist import from_python, to_python, unit
from typelist.pickles import pickle_from

from ..inputs.settings import DEFAULT_LEVEL
from ..kit.values import Expression, Line, RuleName, call, seed_and_level
from .parse import LEVELS, parse_board
from .render import game_text
from .rules import acts, game
from .rules.moves import proposal
from .rules.turn import decision

Board = Annotated[str, "Nine of `x`, `o` and `e`, spelled as in board.inl.", range(1001)]
Outcome = Annotated[Literal["x", "o", "draw"] | None, "The winner, or a draw; none while the game goes on."]
_OUTCOMES: dict[object, Outcome] = {"first": "x", "second": "o", "draw": "draw"}


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    outcome: Outcome
    line: Line


@dataclass(frozen=True)
class Move:
    """The compiler's move, the rule that chose it, and the outcome after it."""

    cell: Annotated[int | None, "0 to 8, row by row; none if the game was over already."]
    board: Annotated[str, "Nine of `e`, `x` and `o`: the board after the move, if there is one."]
    outcome: Outcome
    line: Line
    rule: RuleName
    expression: Expression


def choose(board: Board, level: int = DEFAULT_LEVEL, seed: int = 1) -> Move:
    """The compiler's reply to a board, which is spelled in any way that `board.inl` can be.

    A bad board or level is a `ValueError` that gives the cause.

    >>> move = choose("xxeooeeee")
    >>> move.cell, move.board, move.outcome, move.line, move.rule
    (2, 'xxxooeeee', 'x', (0, 1, 2), 'win')
    """
    with unit():  # or each new seed would leave its instantiations behind
        inputs = *seed_and_level(LEVELS, seed, level), _board(board)
        position, _, cells = to_python(call(game, *inputs))
        after = from_python(cells) if cells else inputs[-1]
        verdict = _verdict(after, is_draw_called=not cells)
        return Move(
            cell=position if cells else None,
            board="".join(figure.__name__ for figure in to_python(after)),
            outcome=verdict.outcome,
            line=verdict.line,
            rule=to_python(call(proposal.rule, call(decision, *inputs))) if cells else None,
            expression=game_text(*inputs),
        )


def judge(board: str) -> Verdict:
    """Whether a board is won, full or still open. No move is made.

    >>> judge("xxxooeeee")
    Verdict(outcome='x', line=(0, 1, 2))
    """
    with unit():
        return _verdict(_board(board), is_draw_called=False)


def move_expression(board: str, level: int = DEFAULT_LEVEL, seed: int = 1) -> object:
    """What `choose` evaluates, still unevaluated: for `typelist.tools.trace` and `profile`."""
    return call(game, *seed_and_level(LEVELS, seed, level), _board(board))


def _board(board: str) -> Any:
    if not isinstance(board, str):
        raise TypeError(f"board: expected a string such as 'eeexoeeee', got {type(board).__name__}")
    return parse_board(board, "board")


def _verdict(board: Any, is_draw_called: bool) -> Verdict:
    table: Any = call(acts.table, board, is_draw_called)
    outcome = _OUTCOMES.get(to_python(acts.verdict[table]))
    return Verdict(outcome, tuple(to_python(acts.winning_lines[table])[0]) if outcome in ("x", "o") else ())


pickle_from("tictactoe.classic", Move, Verdict, choose, judge, move_expression)
