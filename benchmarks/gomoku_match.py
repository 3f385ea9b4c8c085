"""Five in a row: level 2 against gomoku-terminal's "hard", with varied openings and both colours."""

import importlib
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec

from tictactoe.gomoku.spelling import Point

from ._memory import in_new_process
from .gomoku import Search, opening, play, print_rows, recording

SLOW = True
OPENINGS = 20  # each is played twice, once with each colour


def run() -> None:
    if find_spec("gomoku") is None:
        print('  needs gomoku-terminal: pip install ".[bench]"')
    else:
        in_new_process(_measure)


def _measure() -> None:
    searches: list[Search] = []
    points = 0.0
    for figure in "XO":
        results = Counter(_result(seed, figure, searches) for seed in range(OPENINGS))
        points += results["won"] + results["drawn"] / 2
        tally = ", ".join(f"{results[name]} {name}" for name in ("won", "drawn", "lost"))
        print(f"  as {figure}: {tally}", flush=True)
    print(f"  level 2 scores {points / (2 * OPENINGS):.1%}; a draw is half a point")
    print_rows({f"level 2 in {2 * OPENINGS} games": searches})


def _result(seed: int, figure: str, searches: list[Search]) -> str:
    """How one game ends for level 2."""
    ours = recording(searches, seed)
    winner = play(opening(seed), *((ours, _hard) if figure == "X" else (_hard, ours)))
    return {figure: "won", None: "drawn"}.get(winner, "lost")


def _hard(own: Sequence[Point], other: Sequence[Point]) -> Point:
    board = importlib.import_module("gomoku.board").Board()  # the package has no types to check
    for colour, stones in (board.WHITE, own), (board.BLACK, other):
        for x, y in stones:
            board.place_stone(y, x, colour)
    row, column = importlib.import_module("gomoku.ai").GomokuAI("hard").get_move(board, board.WHITE)
    return column, row
