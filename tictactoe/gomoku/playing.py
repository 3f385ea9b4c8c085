"""Five in a row's side of the play loop: the questions, and what the answers mean."""

from collections.abc import Sequence
from typing import Any

from typelist import to_python

from ..questions import ask, ask_figure, bare
from .reading import BOARD_FILE, after_move, empty_board, parse_board, parse_move
from .replies import Reply
from .rules.turn import standing
from .showing import board_text
from .spelling import Point, name_of


class GomokuGame:
    command: Sequence[str] = ("gomoku", "move")

    def __init__(self, figure: str, size: int) -> None:
        self.figure = figure
        self.size = size
        self.board = empty_board(size)
        self.last: Point | None = None

    def person_starts(self) -> bool:
        return self._standing().figure == self.figure

    def picture(self) -> str:
        return board_text(self._standing(), self.last)

    def files(self) -> dict[str, str]:
        return {BOARD_FILE: f"{self.picture()}\n"}

    def ask_move(self) -> None:
        self.last = ask(f"Move [a1..{name_of((self.size - 1, self.size - 1))}]: ", self._parse_move)
        self.board = after_move(self.board, self.last)

    def take_reply(self, printed: str) -> bool:
        print(printed, end="")
        self.board = parse_board(printed, "the compiler's reply")
        return self._standing().outcome is None

    def _standing(self) -> Reply:
        board: Any = self.board
        return Reply.of(to_python(standing[board]))

    def _parse_move(self, answer: str, source: str) -> Point:
        return parse_move(bare(answer, source), self.board, self.size, source)


def start_game(figure: str | None, size: int) -> GomokuGame:
    """A new game. Asks for what is not given."""
    return GomokuGame(figure or ask_figure(), size)
