"""Text to types: `gomoku.inl`, which holds a grid, a list of moves, or another program's record of a game."""

import math
import re
from collections.abc import Sequence
from typing import Any

from typelist import evaluate, to_python

from ..inputs.errors import InputError, Place
from ..inputs.files import read
from ..inputs.grid import parse_grid
from ..inputs.statements import Statement, check_titles, stated_turns
from ..inputs.text import uncommented_lines, unquoted
from ..kit.so_far import PLAYER_WITH, GameSoFar
from ..kit.values import call, plain
from .goban import STONES, with_crossings_as_cells
from .records import Record, Turn, move_list, psq, sgf
from .records.winning_rule import TERMS, is_exact, take_rules
from .rules import acts
from .rules.legality import board_of_figures, fault_in_play
from .rules.strategy.levels import levels
from .spelling import SIZES, Point, grid_of, name_of, set_of

BOARD_FILE = "gomoku.inl"
LEVELS: list[int] = to_python(levels)

_CAPTION = re.compile(r"\s*(move|result)\s*:", re.IGNORECASE)


def read_board() -> Any:
    board = read(BOARD_FILE, parse_board, "board")
    return evaluate(acts.start) if board is None else board


def parse_board(text: str, source: str) -> Any:
    """The `board` for the player to move, if legal play can reach it."""
    if record := sgf.parse(text, source):  # first, since `#` and `//` are not comments in SGF
        titles, rules = take_rules(list(record.titles))
        return _replayed(record._replace(titles=titles), rules, source)
    lines, rules = take_rules(uncommented_lines(text, source))
    if record := psq.parse(lines, source):
        return _replayed(record, rules, source)
    lines, size = move_list.take_size(lines, source)
    captions = [line if _CAPTION.match(line) else "" for line in map(unquoted, lines)]
    grid = ["" if caption else line for caption, line in zip(captions, lines, strict=True)]
    if move_list.is_move_list(grid) and move_list.is_move_list(lines):
        return _replayed(move_list.parse(lines, size, source), rules, source)
    return _replayed(_drawn(grid, size, source), rules, source, captions)


def act_for(point: Point, size: int, game: GameSoFar, source: str, place: Place | None = None) -> int:
    """The act that takes a cell, if the rules allow it."""
    act = point[1] * size + point[0]
    if game.turn is None:
        raise InputError(source, f"{name_of(point)} comes after the end of the game", place)
    if not game.allows(act):
        raise InputError(source, f"cell {name_of(point)} is taken: choose an empty one", place)
    return act


def _replayed(record: Record, rules: list[Statement], source: str, captions: Sequence[str] = ()) -> Any:
    """`captions` are the lines that the game prints under a board. Like titles, they must agree with it."""
    grid = grid_of(record.size, is_exact([*rules, *record.rules], source))
    for lines in record.titles, captions:
        check_titles(lines, source, record.size, TERMS, set(map(name_of, [*record.xs, *record.os])))
    stones = set_of(record.xs), set_of(record.os)
    if cause := plain(call(fault_in_play, grid, *stones)):
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    game = GameSoFar(acts).start_at(call(board_of_figures, grid, *stones))
    for point, place, figure in record.turns:
        if figure and game.turn not in (PLAYER_WITH[figure], None):
            raise InputError(source, f"{figure} is out of turn (Black is X, and moves first)", place)
        if point:
            game.play([act_for(point, record.size, game, source, place)])
    return evaluate(game.table)


def _drawn(lines: list[str], size: int | None, source: str) -> Record:
    sides = range(size, size + 1) if size else SIZES
    marks, titles = parse_grid(with_crossings_as_cells(lines), source, sides, STONES)
    size = math.isqrt(len(marks))
    xs, os = (
        [(at % size, at // size) for at, mark in enumerate(marks) if mark.cell == cell] for cell in "xo"
    )
    turns = [Turn(None, place, figure) for figure, place in stated_turns(titles)]
    return Record(size, turns, xs, os, titles=titles)
