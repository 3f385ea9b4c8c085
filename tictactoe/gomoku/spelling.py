"""The three spellings of a cell: a point `(x, y)`, a name such as `k11`, and a bit of the rules' sets."""

import re
from collections.abc import Iterable
from typing import Any

from typelist import to_python

from ..inputs.errors import InputError, Place, quoted
from ..inputs.integers import parse_integer
from .rules.boards import exactly_five, largest_size, smallest_size
from .rules.cells import stride

Point = tuple[int, int]

DEFAULT_SIZE = 20
SIZES = range(to_python(smallest_size), to_python(largest_size) + 1)
COLUMNS = "abcdefghijklmnopqrstuvwxyz"

_STRIDE: int = to_python(stride)
_NAME = re.compile(r"([a-z])([0-9]{1,9})", re.IGNORECASE | re.ASCII)


def grid_of(size: Any, is_exact: bool) -> Any:
    """The first field of a `board`: its size, and whether it takes exactly five to win."""
    return exactly_five[size] if is_exact else size


def size_and_exactness(grid: int | tuple[int]) -> tuple[int, bool]:
    """The reverse of `grid_of`, for a grid as plain values."""
    return (grid, False) if isinstance(grid, int) else (grid[0], True)


def set_of(points: Iterable[Point]) -> int:
    """The set of these points, which are all different."""
    return sum(1 << (_STRIDE * y + x) for x, y in points)


def points_in(cells: int) -> list[Point]:
    """The points of a set, in reading order."""
    return [(bit % _STRIDE, bit // _STRIDE) for bit in range(cells.bit_length()) if cells >> bit & 1]


def name_of(point: Point) -> str:
    return f"{COLUMNS[point[0]]}{point[1] + 1}"


def parse_point(name: str, size: int, source: str, place: Place | None = None) -> Point:
    match = _NAME.fullmatch(name)
    expected = f"expected a column a to {COLUMNS[size - 1]} and a row 1 to {size}"
    if not match:
        raise InputError(source, f"{quoted(name)} is not a cell: {expected}", place)
    point = COLUMNS.index(match[1].lower()), int(match[2]) - 1
    if not is_on_board(point, size):
        raise InputError(source, f"{quoted(name)} is off the board: {expected}", place)
    return point


def is_on_board(point: Point, size: int) -> bool:
    return all(0 <= coordinate < size for coordinate in point)


def parse_size(text: str, source: str, place: Place | None = None) -> int:
    """`place` is where the text stands in its file."""
    try:
        size = parse_integer(text, source)
    except InputError as error:
        raise InputError(source, error.cause, place) from None
    if size not in SIZES:
        raise InputError(source, size_out_of_range(quoted(str(size))), place)
    return size


def size_out_of_range(size: object) -> str:
    return f"size {size} is out of range: expected {SIZES[0]} to {SIZES[-1]}"
