"""Quarto at level 3: the time of a move, and a match against level 2."""

from tictactoe.kit.reports import progress

from ._memory import in_new_process
from .quarto import at_level, print_rows, search_row
from .quarto_match import match

SLOW = True
GAMES = 400
#: For each row of times: the empty cells, whether squares win, and the number of positions.
ROWS = (9, False, 50), (10, False, 100), (10, True, 50), (11, False, 20), (12, False, 20)


def run() -> None:
    in_new_process(_measure)
    match("against level 2", 3, at_level(2), GAMES)


def _measure() -> None:
    rows: list[list[str]] = []
    with progress("rows of times", len(ROWS), lambda: len(rows)):
        rows.extend(search_row(3, *row) for row in ROWS)
    print_rows(rows)
