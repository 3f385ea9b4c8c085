"""Text to types: `board.inl`."""

from typing import Any

from typelist import empty_type, evaluate, from_python, to_python

from ..inputs.errors import InputError
from ..inputs.files import read
from ..inputs.grid import EMPTY, FIGURES, parse_grid
from ..inputs.statements import check_titles, stated_turns
from ..inputs.text import uncommented_lines, unquoted
from ..kit.values import call
from .render import SIDE, VERDICTS
from .rules.board import e, empty_board, mover, o, x
from .rules.legality import fault
from .rules.priorities import levels

BOARD_FILE = "board.inl"
LEVELS: list[int] = to_python(levels)
_FIGURES = {"e": e, "x": x, "o": o}
_CAPTIONS = [verdict.lower().split() for verdict in VERDICTS.values()]


def read_board() -> Any:
    board = read(BOARD_FILE, parse_board, "board")
    return evaluate(empty_board) if board is None else board


def parse_board(text: str, source: str) -> Any:
    """The board as a type list. A position that legal play cannot reach is an `InputError`."""
    lines = ["" if _is_caption(line) else line for line in uncommented_lines(text, source)]
    marks, titles = parse_grid(lines, source, range(SIDE, SIDE + 1), FIGURES)
    check_titles(titles, source, SIDE)
    cells = [mark.cell for mark in marks]
    readings = [cells]
    if marks[0].text == "0" and EMPTY not in cells:  # an O, or the number of the last empty cell
        readings.append([EMPTY, *cells[1:]])
    boards: list[Any] = [from_python([_FIGURES[cell] for cell in reading]) for reading in readings]
    board = next((board for board in boards if _fault(board) is empty_type), None)
    if board is None:
        raise InputError(source, f"legal play cannot reach this position: {_fault(boards[0])}")
    for figure, place in stated_turns(titles):
        if _FIGURES[figure.lower()] is not evaluate(call(mover, board)):
            raise InputError(source, f"{figure} is out of turn on this board (X moves first)", place)
    return board


def _is_caption(line: str) -> bool:
    """Whether the game prints this line under a board."""
    return unquoted(line).lower().split() in _CAPTIONS


def _fault(board: Any) -> object:
    return to_python(fault[board])
