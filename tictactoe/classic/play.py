"""`play`: the board that is shown, the prompts, and reading the answers."""

from argparse import Namespace
from collections.abc import Callable

from typelist import to_python

from ..compiling.with_mypy import prepare
from ..inputs.errors import InputError, quoted
from ..terminal.options import parsed
from ..terminal.prompts import ask, ask_figure, bare, parse_figure
from ..turns import PLAYER_WITH, Player
from .parse import BOARD_FILE
from .render import DRAW, board_text, print_move, rows_of
from .turns import ClassicSoFar

_COORDINATES = [row + column for row in "abc" for column in "123"]
_POSITIONS = {name: position for position, cell in enumerate(_COORDINATES) for name in (cell, str(position))}


class ClassicGame:
    def __init__(self, person: Player, program: str) -> None:
        self.person = person
        self.program = program
        self.so_far = ClassicSoFar()

    def picture(self) -> str:
        return board_text(self.so_far.board)

    def files(self) -> dict[str, str]:
        rows = [",".join(figure.__name__ for figure in row) for row in rows_of(self.so_far.board)]
        return {BOARD_FILE: ",\n".join(rows) + "\n"}

    def ask_act(self) -> int:
        return ask("Move [0..8, a1..c3]: ", self._parse_move)

    def show_reply(self, reply: object) -> None:
        print_move(reply)
        _, _, new_board = to_python(reply)
        if new_board and self.so_far.verdict == "draw":  # a move that fills the board is printed alone
            print(DRAW)

    def _parse_move(self, answer: str, source: str) -> int:
        name = bare(answer, source)
        if name not in _POSITIONS:
            expected = "0 to 8, or a row a to c and a column 1 to 3"
            raise InputError(source, f"{quoted(answer.strip())} is not a cell: expected {expected}")
        if not self.so_far.allows(_POSITIONS[name]):
            raise InputError(source, f"cell {name} is taken: choose an empty one")
        return _POSITIONS[name]


def game_starter(options: Namespace) -> Callable[[], ClassicGame]:
    """Check the flags now. The function returned asks for what they left out, and starts a game."""
    figure = parsed(options.figure, "--figure", parse_figure)
    program = f"{__package__}.move"
    if vars(options).get("compiler") == "mypy":
        prepare()  # before any question, and before the moves are compiled in another folder
        program += "_by_mypy"
    return lambda: ClassicGame(PLAYER_WITH[figure or ask_figure()], program)
