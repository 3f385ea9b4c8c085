"""`explain --debug`: the debugger on one move, with boards drawn as boards."""

from typelist import _, empty_type, to_python, type_list
from typelist.tools import debug, register_picture

from .position import Position
from .render import position_text
from .rules import game
from .spelling import CELLS


def debug_move(seed: int, level: int, position: Position) -> None:
    debug(position.given_to(game, seed, level))


def _board_picture(items: object) -> str | None:
    """A full board is not drawn: it could as well be a list of all the cells, or of all the pieces."""
    board = [None if item is empty_type else item for item in to_python(items)]
    is_board = len(board) == len(CELLS) and None in board and all(it is None or it in CELLS for it in board)
    return position_text(Position(board)) if is_board else None


register_picture(type_list[_, _], _board_picture)
