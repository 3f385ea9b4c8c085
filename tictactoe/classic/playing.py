"""Tic-tac-toe's side of the play loop: the questions, and what the answers mean."""

from collections.abc import Sequence
from typing import Any

from typelist import evaluate, to_python

from ..inl import InputError, quoted
from ..questions import ask, ask_figure, bare
from .reading import BOARD_FILE, empty_board, parse_board
from .rules.board import is_free, mover
from .rules.ending import outcome, standing
from .rules.turn import do_move
from .showing import DRAW, MARKS, VERDICTS, board_text, rows_of

_COORDINATES = [row + column for row in "abc" for column in "123"]
_POSITIONS = {name: position for position, cell in enumerate(_COORDINATES) for name in (cell, str(position))}


class ClassicGame:
    def __init__(self, figure: str, command: Sequence[str]) -> None:
        self.command = command
        self.figure = figure
        self.board: Any = empty_board()

    def person_starts(self) -> bool:
        board: Any = self.board
        return MARKS[to_python(mover[board])] == self.figure

    def picture(self) -> str:
        return board_text(to_python(self.board))

    def files(self) -> dict[str, str]:
        rows = [",".join(figure.__name__ for figure in row) for row in rows_of(to_python(self.board))]
        return {BOARD_FILE: ",\n".join(rows) + "\n"}

    def ask_move(self) -> None:
        position: Any = ask("Move [0..8, a1..c3]: ", self._parse_move)
        board: Any = self.board
        self.board = evaluate(do_move[position, board])

    def take_reply(self, printed: str) -> bool:
        print(printed, end="")
        if printed.splitlines()[-1] in VERDICTS.values():
            return False
        board: Any = parse_board(printed, "the compiler's reply")
        self.board = board
        # A block that fills the last cell is printed with no verdict.
        if to_python(outcome[standing[board]]) == "draw":
            print(DRAW)
            return False
        return True

    def _parse_move(self, answer: str, source: str) -> int:
        name = bare(answer, source)
        if name not in _POSITIONS:
            expected = "0 to 8, or a row a to c and a column 1 to 3"
            raise InputError(source, f"{quoted(answer.strip())} is not a cell: expected {expected}")
        position: Any = _POSITIONS[name]
        board: Any = self.board
        if not to_python(is_free[position, board]):
            raise InputError(source, f"cell {name} is taken: choose an empty one")
        return _POSITIONS[name]


def start_game(figure: str | None, command: Sequence[str]) -> ClassicGame:
    """A new game. Asks for what is not given."""
    return ClassicGame(figure or ask_figure(), command)
