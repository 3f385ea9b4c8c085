"""Text to types: `gomoku.inl`, which holds a grid, a list of moves, or another program's record of a game."""

import math
import re
from collections.abc import Sequence
from typing import Any

from typelist import empty_type, evaluate, to_python

from ..inputs.errors import InputError, Place
from ..inputs.files import read
from ..inputs.grid import parse_grid
from ..inputs.lines import uncommented_lines, unquoted
from ..turns import PLAYER_WITH
from .goban import STONES, with_crossings_as_cells
from .grids import Grid
from .records import Record, move_list, psq, sgf
from .rules.legality import board_of_figures, fault_in_play
from .rules.levels import levels
from .spelling import DEFAULT_SIZE, SIZES, Point, name_of, set_of
from .turns import GomokuSoFar

BOARD_FILE = "gomoku.inl"
LEVELS: list[int] = to_python(levels)

_CAPTION = re.compile(r"\s*(move|result)\s*:", re.IGNORECASE)


def read_board() -> Any:
    board = read(BOARD_FILE, parse_board)
    return GomokuSoFar(DEFAULT_SIZE).table if board is None else board


def parse_board(text: str, source: str) -> Any:
    """The `board` for the player to move, if legal play can reach it."""
    if record := sgf.parse(text, source):  # first, since `#` and `//` are not comments in SGF
        return _replayed(record, record.is_exact, source)
    lines, is_exact = move_list.take_rule(uncommented_lines(text, source))
    if record := psq.parse(lines, source):
        return _replayed(record, is_exact, source)
    lines, size = move_list.take_size(lines, source)
    grid = ["" if _CAPTION.match(unquoted(line)) else line for line in lines]
    if move_list.is_move_list(grid) and move_list.is_move_list(lines):
        return _replayed(move_list.parse(lines, size, source), is_exact, source)
    return _from_grid(grid, size, is_exact, source)


def act_for(point: Point, game: GomokuSoFar, source: str, place: Place | None = None) -> int:
    """The act that takes a cell, if the rules allow it."""
    act = game.act_at(point)
    if game.turn is None:
        raise InputError(source, f"{name_of(point)} comes after the end of the game", place)
    if not game.allows(act):
        raise InputError(source, f"cell {name_of(point)} is taken: choose an empty one", place)
    return act


def _replayed(record: Record, is_exact: bool, source: str) -> Any:
    game = GomokuSoFar(record.size, is_exact)
    game.table = _with_figures(game.grid, record.xs, record.os, source)
    for point, place, figure in record.turns:
        if figure and game.turn not in (PLAYER_WITH[figure], None):
            raise InputError(source, f"{figure} is out of turn (Black is X, and moves first)", place)
        if point:
            game.play([act_for(point, game, source, place)])
    return game.table


def _from_grid(lines: list[str], size: int | None, is_exact: bool, source: str) -> Any:
    sides = range(size, size + 1) if size else SIZES
    marks = parse_grid(with_crossings_as_cells(lines), source, sides, STONES)
    size = math.isqrt(len(marks))
    xs, os = (
        [(at % size, at // size) for at, mark in enumerate(marks) if mark.cell == cell] for cell in "xo"
    )
    return _with_figures(Grid(size, is_exact), xs, os, source)


def _with_figures(grid: Grid, xs: Sequence[Point], os: Sequence[Point], source: str) -> Any:
    field: Any = grid.as_type()
    crosses: Any = set_of(xs)
    noughts: Any = set_of(os)
    cause = to_python(fault_in_play[field, crosses, noughts])
    if cause is not empty_type:
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return evaluate(board_of_figures[field, crosses, noughts])
