"""Quarto's side of the play loop: the questions, and what the answers mean."""

from collections.abc import Sequence
from typing import Any

from typelist import to_python

from ..inl import InputError, quoted, words
from ..questions import ask, bare
from .position import Position
from .reading import BOARD_FILE, parse_position
from .replies import Reply
from .rules.turn import choices, place, standing
from .showing import position_text, stash_text
from .spelling import CELL_NAMES, CELLS, LEGEND, code, parse_piece

_CELLS = {name: cell for cell in CELLS for name in (CELL_NAMES[cell], str(cell))}
_TURNS = {"1": True, "first": True, "2": False, "second": False}


class QuartoGame:
    command: Sequence[str] = ("quarto", "move")

    def __init__(self, is_first: bool, squares: bool) -> None:
        self.is_first = is_first
        self.position = Position(squares=squares)
        self.last_cell: int | None = None

    def person_starts(self) -> bool:
        return self.is_first

    def picture(self) -> str:
        return position_text(self.position, self.last_cell)

    def files(self) -> dict[str, str]:
        return {BOARD_FILE: f"{position_text(self.position)}\n"}

    def ask_move(self) -> None:
        if self.position.hand is not None:
            self.last_cell = ask(f"Place {code(self.position.hand)} [a1..d4]: ", self._parse_cell)
            reply = Reply.of(to_python(self.position.given_to(place, self.last_cell)))
            self.position = reply.position
            if reply.outcome:
                return
            print(self.picture())
        print(f"To give:\n{stash_text(self._choices()[1])}")
        self.position = self.position._replace(hand=ask("Give: ", self._parse_gift))

    def take_reply(self, printed: str) -> bool:
        print(printed, end="")
        self.position = parse_position(printed, "the compiler's reply")
        return Reply.of(to_python(self.position.given_to(standing))).outcome is None

    def _choices(self) -> Any:
        """The cells that are free, and the pieces that are left."""
        return to_python(self.position.given_to(choices))

    def _parse_cell(self, answer: str, source: str) -> int:
        name = bare(answer, source)
        if name not in _CELLS:
            expected = "a column a to d and a row 1 to 4, or 0 to 15"
            raise InputError(source, f"{quoted(answer.strip())} is not a cell: expected {expected}")
        if _CELLS[name] not in self._choices()[0]:
            raise InputError(source, f"cell {name} is taken: choose an empty one")
        return _CELLS[name]

    def _parse_gift(self, answer: str, source: str) -> int:
        piece = parse_piece(" ".join(word for word, _ in words(answer, source)), source)
        if piece not in self._choices()[1]:
            raise InputError(source, f"{code(piece)} is on the board: choose one of the pieces shown")
        return piece


def start_game(is_first: bool | None, squares: bool) -> QuartoGame:
    """A new game. Asks for what is not given."""
    if is_first is None:
        is_first = ask("Play first or second [1,2]: ", parse_turn)
    print(f"A piece is four letters: {LEGEND}.")
    return QuartoGame(is_first, squares)


def parse_turn(answer: str, source: str) -> bool:
    """Whether the person is the first player, who begins by giving a piece."""
    name = bare(answer, source)
    if name not in _TURNS:
        raise InputError(source, f"{quoted(answer.strip())} is not a turn: expected first or second, 1 or 2")
    return _TURNS[name]
