"""`explain --debug`: the debugger on one move, with boards drawn as boards and sets of cells by name."""

from typing import Any

from typelist import _, to_python
from typelist.tools import debug, register_picture

from .grids import Grid
from .render import board_text, names_of
from .replies import Reply
from .rules.boards import board
from .rules.positions import position
from .rules.turn import game
from .spelling import COLUMNS, points_in

#: A number is taken for a set of cells only if it is longer than this. A score or a seed is not.
MOST_BITS_OF_A_NUMBER = 64
MOST_CELLS_NAMED = 20


def debug_move(seed: Any, level: Any, start: Any) -> None:
    debug(game[seed, level, start])


def _board_picture(value: object) -> str:
    grid, own, other = to_python(value)
    return _picture(Grid.of(grid), own, other)


def _position_picture(value: object) -> str:
    (own, *_), (other, *_), free, is_exact = to_python(value)
    size = 1 + max(x for x, _ in points_in(own | other | free))
    return _picture(Grid(size, is_exact), own, other)


def _picture(grid: Grid, own: int, other: int) -> str:
    figure = "O" if own.bit_count() < other.bit_count() else "X"
    return board_text(Reply(grid, points_in(own), points_in(other), figure, None, None, None, ()))


def _cell_names(value: object) -> str | None:
    cells = to_python(value)
    if type(cells) is not int or cells < 1 << MOST_BITS_OF_A_NUMBER:
        return None
    points = points_in(cells)
    is_on_a_board = all(max(point) < len(COLUMNS) for point in points)
    more = f" and {len(points) - MOST_CELLS_NAMED} more" * (len(points) > MOST_CELLS_NAMED)
    return names_of(points[:MOST_CELLS_NAMED]) + more if is_on_a_board else None


register_picture(_, _cell_names)
register_picture(board[_, _, _], _board_picture)
register_picture(position[_, _, _, _], _position_picture)
