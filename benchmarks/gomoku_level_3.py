"""Five in a row: level 3's time and memory in crowded positions, and a match against level 2."""

from ._memory import in_new_process
from .gomoku import FRESH_OPENINGS, POSITIONS, print_rows, recording, search, tactical_position
from .gomoku_match import match

SLOW = True


def run() -> None:
    in_new_process(_measure_crowds)
    in_new_process(_measure_match)


def _measure_crowds() -> None:
    searches = [search(*tactical_position(seed), seed, level=3) for seed in range(POSITIONS)]
    print_rows({"crowded positions": searches}, with_nodes=False)


def _measure_match() -> None:
    match(3, lambda seed: recording([], seed, level=2), FRESH_OPENINGS)
