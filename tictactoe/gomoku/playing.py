"""Five in a row's side of the play loop: the questions, and what the answers mean."""

from collections.abc import Sequence
from typing import Any

from typelist import to_python

from ..classic import playing as classic
from ..inl import words
from ..play import ask
from .coordinates import Point, name_of
from .reading import BOARD_FILE, LEVEL_FILE, after_move, empty_board, parse_board, parse_level, parse_move
from .rules import judged
from .rules.levels import levels
from .showing import board_text
from .turns import Turn


class GomokuMatch:
    command: Sequence[str] = ("gomoku", "move")

    def __init__(self, level: int, figure: str, size: int) -> None:
        self.level = level
        self.figure = figure
        self.size = size
        self.board = empty_board(size)
        self.last: Point | None = None

    def person_starts(self) -> bool:
        return self._standing().figure == self.figure

    def picture(self) -> str:
        return board_text(self._standing(), self.last)

    def files(self) -> dict[str, str]:
        return {BOARD_FILE: f"{self.picture()}\n", LEVEL_FILE: f"{self.level}\n"}

    def ask_move(self) -> None:
        self.last = ask(f"Move [a1..{name_of((self.size - 1, self.size - 1))}]: ", self._parse_move)
        self.board = after_move(self.board, self.last)

    def take_reply(self, printed: str) -> bool:
        print(printed, end="")
        self.board = parse_board(printed, "the compiler's reply")
        return self._standing().outcome is None

    def _standing(self) -> Turn:
        board: Any = self.board
        return Turn.of(to_python(judged[board]))

    def _parse_move(self, answer: str, source: str) -> Point:
        return parse_move("".join(word for word, _ in words(answer, source)), self.board, self.size, source)


def start_match(level: int | None, figure: str | None, size: int) -> GomokuMatch:
    """A new game. Asks for what is not given."""
    if level is None:
        level = ask(f"Level [{','.join(map(str, to_python(levels)))}]: ", parse_level)
    if figure is None:
        figure = ask("Figure [X,x,1,O,o,0]: ", parse_figure)
    return GomokuMatch(level, figure, size)


def parse_figure(answer: str, source: str) -> str:
    """X or O, in any of the spellings of tic-tac-toe."""
    return classic.parse_figure(answer, source).__name__.upper()
