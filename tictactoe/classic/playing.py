"""Tic-tac-toe's side of the play loop: the questions, and what the answers mean."""

from collections.abc import Sequence
from typing import Any

from typelist import evaluate, to_python

from ..grid import SPELLINGS
from ..inl import InputError, quoted, words
from ..play import ask
from .reading import BOARD_FILE, FIGURES, LEVEL_FILE, empty_board, parse_board, parse_level
from .rules.board import is_free, mover, o, x
from .rules.ending import outcome, standing
from .rules.priorities import levels
from .rules.turn import do_move
from .showing import DRAW, VERDICTS, board_text, rows_of

_FIGURE_NAMES: dict[str, type] = {"1": x} | {
    spelling: FIGURES[cell] for spelling, cell in SPELLINGS.items() if FIGURES[cell] in (x, o)
}
_COORDINATES = [row + column for row in "abc" for column in "123"]
_POSITIONS = {name: position for position, cell in enumerate(_COORDINATES) for name in (cell, str(position))}


class ClassicMatch:
    def __init__(self, level: int, figure: type, command: Sequence[str]) -> None:
        self.command = command
        self.level = level
        self.figure = figure
        self.board: Any = empty_board()

    def person_starts(self) -> bool:
        board: Any = self.board
        return to_python(mover[board]) is self.figure

    def picture(self) -> str:
        return board_text(to_python(self.board))

    def files(self) -> dict[str, str]:
        rows = [",".join(figure.__name__ for figure in row) for row in rows_of(to_python(self.board))]
        return {BOARD_FILE: ",\n".join(rows) + "\n", LEVEL_FILE: f"{self.level}\n"}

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
        name = _plain(answer, source)
        if name not in _POSITIONS:
            expected = "0 to 8, or a row a to c and a column 1 to 3"
            raise InputError(source, f"{quoted(answer.strip())} is not a cell: expected {expected}")
        position: Any = _POSITIONS[name]
        board: Any = self.board
        if not to_python(is_free[position, board]):
            raise InputError(source, f"cell {name} is taken: choose an empty one")
        return _POSITIONS[name]


def start_match(level: int | None, figure: type | None, command: Sequence[str] = ()) -> ClassicMatch:
    """A new game. Asks for what is not given."""
    if level is None:
        level = ask(f"Level [{','.join(map(str, to_python(levels)))}]: ", parse_level)
    if figure is None:
        figure = ask("Figure [X,x,1,O,o,0]: ", parse_figure)
    return ClassicMatch(level, figure, command)


def parse_figure(answer: str, source: str) -> type:
    name = _plain(answer, source)
    if name not in _FIGURE_NAMES:
        raise InputError(source, f"{quoted(answer.strip())} is not a figure: expected X or O")
    return _FIGURE_NAMES[name]


def _plain(answer: str, source: str) -> str:
    """An answer without its case, spaces and quotes."""
    return "".join(word for word, _ in words(answer, source)).lower()
