"""Text to types: `gomoku.inl`, which holds a grid, a list of moves, or another program's record of a game."""

import math
import re
from collections.abc import Sequence
from typing import Any

from typelist import empty_type, evaluate, to_python

from ..grid import parse_grid
from ..inl import InputError, Place, read, uncommented_lines, unquoted
from .goban import STONES, with_crossings_as_cells
from .records import Record, move_list, psq, sgf
from .rules.boards import figure_to_move, is_free, is_over, turned, with_stone
from .rules.legality import board_of_figures, fault_in_play
from .rules.levels import levels
from .spelling import DEFAULT_SIZE, SIZES, Point, name_of, parse_point, set_of

BOARD_FILE = "gomoku.inl"
LEVELS: list[int] = to_python(levels)

_CAPTION = re.compile(r"\s*(move|result)\s*:", re.IGNORECASE)


def read_board() -> Any:
    board = read(BOARD_FILE, parse_board)
    return empty_board(DEFAULT_SIZE) if board is None else board


def parse_board(text: str, source: str) -> Any:
    """The `board` for the player to move, if legal play can reach it."""
    if record := sgf.parse(text, source):  # first, since its text has no comments of ours
        return _replayed(record, source)
    lines = uncommented_lines(text, source)
    if record := psq.parse(lines, source):
        return _replayed(record, source)
    lines, size = move_list.take_size(lines, source)
    grid = ["" if _CAPTION.match(unquoted(line)) else line for line in lines]
    if move_list.is_move_list(grid) and move_list.is_move_list(lines):
        return _replayed(move_list.parse(lines, size, source), source)
    return _from_grid(grid, size, source)


def empty_board(size: int) -> Any:
    return _with_figures(size, [], [], BOARD_FILE)


def parse_move(word: str, before: Any, size: int, source: str, place: Place | None = None) -> Point:
    """The cell that a word names, if the rules allow a move there."""
    point = parse_point(word, size, source, place)
    _refuse_illegal(point, before, source, place)
    return point


def after_move(before: Any, point: Point) -> Any:
    cell: Any = set_of([point])
    return evaluate(turned[with_stone[before, cell]])


def _refuse_illegal(point: Point, before: Any, source: str, place: Place | None) -> None:
    cell: Any = set_of([point])
    if to_python(is_over[before]):
        raise InputError(source, f"{name_of(point)} comes after the end of the game", place)
    if not to_python(is_free[before, cell]):
        raise InputError(source, f"cell {name_of(point)} is taken: choose an empty one", place)


def _replayed(record: Record, source: str) -> Any:
    board: Any = _with_figures(record.size, record.xs, record.os, source)
    for point, place, figure in record.turns:
        if figure and figure != (mover := to_python(figure_to_move[board])):
            raise InputError(source, f"{figure} is out of turn: {mover} is to move, and Black is X", place)
        if point:
            _refuse_illegal(point, board, source, place)
            board = after_move(board, point)
    return board


def _from_grid(lines: list[str], size: int | None, source: str) -> Any:
    sides = range(size, size + 1) if size else SIZES
    marks = parse_grid(with_crossings_as_cells(lines), source, sides, STONES)
    size = math.isqrt(len(marks))
    xs, os = (
        [(at % size, at // size) for at, mark in enumerate(marks) if mark.cell == cell] for cell in "xo"
    )
    return _with_figures(size, xs, os, source)


def _with_figures(size: Any, xs: Sequence[Point], os: Sequence[Point], source: str) -> Any:
    crosses: Any = set_of(xs)
    noughts: Any = set_of(os)
    cause = to_python(fault_in_play[size, crosses, noughts])
    if cause is not empty_type:
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return evaluate(board_of_figures[size, crosses, noughts])
