"""Text to types: `gomoku.inl`, which holds a grid or a list of moves."""

import math
import re
import statistics
from collections.abc import Sequence
from typing import Any

from typelist import empty_type, evaluate, to_python

from ..grid import EMPTY, cells_in, parse_grid
from ..inl import SEPARATORS, InputError, content_lines, parse_integer, quoted, read_text
from .rules.boards import is_free, is_over, turned, with_stone
from .rules.legality import board_of_figures, fault_in_play
from .rules.levels import levels
from .spelling import COLUMNS, DEFAULT_SIZE, SIZES, Point, is_on_board, name_of, set_of, size_out_of_range

BOARD_FILE = "gomoku.inl"
LEVELS: list[int] = to_python(levels)

_WORD = re.compile(rf"[^\s{SEPARATORS}]+")
_CELL = re.compile(r"([a-z])([0-9]{1,9})", re.IGNORECASE | re.ASCII)
_MOVE_NUMBER = re.compile(r"(?<![\w.])[0-9]+[.)]")
_CAPTION = re.compile(r"\s*(move|result)\s*:", re.IGNORECASE)
_SIZE = re.compile(
    rf"[\s{SEPARATORS}]*size[\s{SEPARATORS}:=]*([^\s{SEPARATORS}]*)[ {SEPARATORS}]*", re.IGNORECASE
)
_FIELD_END = re.compile(rf"[{SEPARATORS}\t]")


def read_board() -> Any:
    return parse_board(read_text(BOARD_FILE) or "", BOARD_FILE)


def parse_size(text: str, source: str) -> int:
    size = parse_integer(text, source)
    if size not in SIZES:
        raise InputError(source, size_out_of_range(quoted(str(size))))
    return size


def parse_board(text: str, source: str) -> Any:
    """The `board` for the player to move, if legal play can reach it."""
    lines = content_lines(text, source)
    size = _take_size(lines, source)
    words = _WORD.findall("\n".join(lines))
    # The only digit that a grid can start with is 0, for O.
    if not words or re.search("[1-9]", words[0]):
        return _after_moves(lines, size or DEFAULT_SIZE, source)
    return _from_grid(["" if _CAPTION.match(line) else line for line in lines], size, source)


def empty_board(size: int) -> Any:
    return _with_figures(size, [], [], BOARD_FILE)


def parse_move(word: str, before: Any, size: int, source: str, place: tuple[int, int] | None = None) -> Point:
    """The cell that a word names, if the rules allow a move there."""
    match = _CELL.fullmatch(word)
    expected = f"expected a column a to {COLUMNS[size - 1]} and a row 1 to {size}"
    if not match:
        raise InputError(source, f"{quoted(word)} is not a cell: {expected}", place)
    point = COLUMNS.index(match[1].lower()), int(match[2]) - 1
    if not is_on_board(point, size):
        raise InputError(source, f"{quoted(word)} is off the board: {expected}", place)
    cell: Any = set_of([point])
    if to_python(is_over[before]):
        raise InputError(source, f"{name_of(point)} comes after the end of the game", place)
    if not to_python(is_free[before, cell]):
        raise InputError(source, f"cell {name_of(point)} is taken: choose an empty one", place)
    return point


def after_move(before: Any, point: Point) -> Any:
    cell: Any = set_of([point])
    return evaluate(turned[with_stone[before, cell]])


def _take_size(lines: list[str], source: str) -> int | None:
    """The size, if the text starts by giving one. That part is blanked."""
    index = next((index for index, line in enumerate(lines) if _WORD.search(line)), None)
    if index is None or not (match := _SIZE.match(lines[index])):
        return None
    lines[index] = _blanked(lines[index], *match.span())
    try:
        return parse_size(match[1], source)
    except InputError as error:
        raise InputError(source, error.cause, (index + 1, match.start(1) + 1)) from None


def _blanked(line: str, start: int, end: int) -> str:
    """Spaces keep the rest of the line in its columns, for the messages."""
    return line[:start].ljust(end) + line[end:]


def _after_moves(lines: list[str], size: int, source: str) -> Any:
    board = empty_board(size)
    for number, line in enumerate(lines, 1):
        for word in _WORD.finditer(_MOVE_NUMBER.sub(lambda match: " " * len(match[0]), line)):
            board = after_move(board, parse_move(word[0], board, size, source, (number, word.start() + 1)))
    return board


def _from_grid(lines: list[str], size: int | None, source: str) -> Any:
    columns = _take_coordinates(lines, source)
    size = size or columns or _apparent_size(lines, source)
    _refuse_ragged(lines, size, source)
    cells = parse_grid("\n".join(lines), source, size)
    xs, os = ([(at % size, at // size) for at, cell in enumerate(cells) if cell == figure] for figure in "xo")
    return _with_figures(size, xs, os, source)


def _take_coordinates(lines: list[str], source: str) -> int | None:
    """The number of columns, if the board is drawn as the game prints it. All but its cells is blanked."""
    header, *rows = [index for index, line in enumerate(lines) if _WORD.search(line)] or [0]
    letters = "".join(_WORD.findall(lines[header])).lower()
    if len(letters) not in SIZES or not COLUMNS.startswith(letters):
        return None
    lines[header] = ""
    for number, index in enumerate(rows, 1):
        label = re.match(rf"[\s{SEPARATORS}]*0?{number}(?![0-9]) *[{SEPARATORS}\t]?", lines[index])
        if not label:
            raise InputError(source, f"expected this row to start with its number, {number}", (index + 1, 1))
        lines[index] = re.sub(r"[\[\]]", " ", _blanked(lines[index], *label.span()))
    return len(letters)


def _apparent_size(lines: list[str], source: str) -> int:
    """The side of a spreadsheet; else of the usual row; else of a square with that many cells."""
    if _is_spreadsheet(lines):
        rows = _table_rows(lines)
        if min(rows) not in (len(rows), len(rows) + 1):  # a separator may end each row
            cause = (
                f"{len(rows)} rows of {min(rows)} cells are not a square: start with a line such as size 20"
            )
            raise InputError(source, cause)
        return parse_size(str(len(rows)), source)
    widths = list(_widths(lines).values())
    usual, side = statistics.mode(widths or [0]), math.isqrt(sum(widths))
    is_square = side * side == sum(widths) and all(map(_is_all_cells, lines)) and side > 0
    if usual in SIZES and len(widths) > 1 and (abs(len(widths) - usual) <= 1 or not is_square):
        return usual
    return parse_size(str(side), source) if is_square else DEFAULT_SIZE


def _is_all_cells(line: str) -> bool:
    """If it is not, the unknown character is the thing to report."""
    return len(cells_in(line)) == len("".join(_WORD.findall(line)))


def _widths(lines: list[str]) -> dict[int, int]:
    """How many cells are written in each line that has any, by its number."""
    return {number: len(cells) for number, line in enumerate(lines, 1) if (cells := cells_in(line))}


def _table_rows(lines: list[str]) -> list[int]:
    """How many fields there are in each line that has several."""
    return [len(ends) + 1 for line in lines if (ends := _FIELD_END.findall(line))]


def _is_spreadsheet(lines: list[str]) -> bool:
    """Whether the lines are a table with blanks for empty cells."""
    is_table = len(_table_rows(lines)) >= SIZES[0] and all(map(_is_all_cells, lines))
    return is_table and EMPTY not in cells_in("".join(lines))


def _refuse_ragged(lines: list[str], size: int, source: str) -> None:
    """Where each line is a row, a cell too many or too few would move the stones after it."""
    widths = _widths(lines)
    if len(widths) == size and statistics.mode(widths.values()) == size and not _is_spreadsheet(lines):
        for number, width in widths.items():
            if width != size and _is_all_cells(lines[number - 1]):
                raise InputError(source, f"expected {size} cells in this row, found {width}", (number, 1))


def _with_figures(size: Any, xs: Sequence[Point], os: Sequence[Point], source: str) -> Any:
    crosses: Any = set_of(xs)
    noughts: Any = set_of(os)
    cause = to_python(fault_in_play[size, crosses, noughts])
    if cause is not empty_type:
        raise InputError(source, f"legal play cannot reach this position: {cause}")
    return evaluate(board_of_figures[size, crosses, noughts])
