"""The three spellings of a cell: a point `(x, y)`, a name such as `k11`, and a bit of the rules' sets."""

from collections.abc import Iterable

from typelist import to_python

from .rules.boards import largest_size, smallest_size
from .rules.cells import stride

Point = tuple[int, int]

DEFAULT_SIZE = 20
SIZES = range(to_python(smallest_size), to_python(largest_size) + 1)
COLUMNS = "abcdefghijklmnopqrstuvwxyz"

_STRIDE: int = to_python(stride)


def set_of(points: Iterable[Point]) -> int:
    """The set of these points, which are all different."""
    return sum(1 << (_STRIDE * y + x) for x, y in points)


def points_in(cells: int) -> list[Point]:
    """The points of a set, in reading order."""
    return [(bit % _STRIDE, bit // _STRIDE) for bit in range(cells.bit_length()) if cells >> bit & 1]


def name_of(point: Point) -> str:
    return f"{COLUMNS[point[0]]}{point[1] + 1}"


def is_on_board(point: Point, size: int) -> bool:
    return all(0 <= coordinate < size for coordinate in point)


def size_out_of_range(size: object) -> str:
    return f"size {size} is out of range: expected {SIZES[0]} to {SIZES[-1]}"
