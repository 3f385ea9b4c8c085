"""`play`: the board that is shown, the prompts, and reading the answers."""

from argparse import Namespace
from collections.abc import Callable

from ..inputs.errors import InputError, quoted
from ..inputs.lines import words
from ..terminal.options import parsed
from ..terminal.prompts import ask, bare
from ..turns import Player
from .parse import BOARD_FILE
from .render import position_text, print_move, stash_text
from .spelling import CELL_NAMES, CELLS, LEGEND, code, parse_piece
from .turns import QuartoSoFar

_CELLS = {name: cell for cell in CELLS for name in (CELL_NAMES[cell], str(cell))}
_TURNS: dict[str, Player] = {"1": "first", "first": "first", "2": "second", "second": "second"}


class QuartoGame:
    program = f"{__package__}.move"

    def __init__(self, person: Player, squares: bool) -> None:
        self.person = person
        self.so_far = QuartoSoFar(squares)

    def picture(self) -> str:
        return position_text(self.so_far.position, self.so_far.last_cell)

    def files(self) -> dict[str, str]:
        return {BOARD_FILE: f"{position_text(self.so_far.position)}\n"}

    def ask_act(self) -> int:
        if (hand := self.so_far.position.hand) is not None:
            return ask(f"Place {code(hand)} [a1..d4]: ", self._parse_cell)
        print(f"To give:\n{stash_text(self.so_far.stash)}")
        return ask("Give: ", self._parse_gift)

    def show_reply(self, reply: object) -> None:
        print_move(reply)

    def _parse_cell(self, answer: str, source: str) -> int:
        name = bare(answer, source)
        if name not in _CELLS:
            expected = "a column a to d and a row 1 to 4, or 0 to 15"
            raise InputError(source, f"{quoted(answer.strip())} is not a cell: expected {expected}")
        if not self.so_far.allows(_CELLS[name]):
            raise InputError(source, f"cell {name} is taken: choose an empty one")
        return _CELLS[name]

    def _parse_gift(self, answer: str, source: str) -> int:
        piece = parse_piece(" ".join(word for word, _ in words(answer, source)), source)
        if not self.so_far.allows(piece):
            raise InputError(source, f"{code(piece)} is on the board: choose one of the pieces shown")
        return piece


def game_starter(options: Namespace) -> Callable[[], QuartoGame]:
    """Check the flags now. The function returned asks for what they left out, and starts a game."""
    person = parsed(options.turn, "--turn", parse_turn)
    return lambda: _start_game(person, "squares" in options)


def _start_game(person: Player | None, squares: bool) -> QuartoGame:
    person = person or ask("Play first or second [1,2]: ", parse_turn)
    print(f"A piece is four letters: {LEGEND}.")
    return QuartoGame(person, squares)


def parse_turn(answer: str, source: str) -> Player:
    """The first player begins by giving a piece."""
    name = bare(answer, source)
    if name not in _TURNS:
        raise InputError(source, f"{quoted(answer.strip())} is not a turn: expected first or second, 1 or 2")
    return _TURNS[name]
