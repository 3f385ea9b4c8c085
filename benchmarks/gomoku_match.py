"""Five in a row: level 2 against gomoku-terminal's "hard", with varied openings and both colours."""

import importlib
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import product

from tictactoe.gomoku.spelling import DEFAULT_SIZE, Point

from ._memory import in_new_process
from .gomoku import Player, Search, opening, play, print_rows, recording

SLOW = True
OPENINGS = range(20)  # each is played twice, once with each colour
POINTS = {"won": 1, "drawn": 0.5, "lost": 0}


def run() -> None:
    if find_spec("gomoku") is None:
        print('  needs gomoku-terminal: pip install ".[bench]"')
    else:
        in_new_process(_measure)


def match(level: int, opponent: Callable[[int], Player], openings: range, size: int = DEFAULT_SIZE) -> None:
    """Play each opening with both colours, against the `opponent` that is made from its seed."""
    searches: list[Search] = []
    results: Counter[tuple[str, str]] = Counter()
    for number, (seed, figure) in enumerate(product(openings, "XO"), 1):
        players = recording(searches, seed, level, size), opponent(seed)
        x_player, o_player = players if figure == "X" else players[::-1]
        winner = play(opening(seed, size), x_player, o_player, size)
        result = {figure: "won", None: "drawn"}.get(winner, "lost")
        results[figure, result] += 1
        print(f"  game {number} of {2 * len(openings)}: {result} as {figure}", file=sys.stderr, flush=True)
    for figure in "XO":
        print(f"  as {figure}: " + ", ".join(f"{results[figure, result]} {result}" for result in POINTS))
    points = sum(POINTS[result] for _, result in results.elements())
    print(f"  level {level} scores {points / results.total():.1%}; a draw is half a point")
    searched = [found for found in searches if found.rule.endswith("search")]
    print_rows({"all its moves": searches, "those by search": searched}, with_nodes=level == 2)


def _measure() -> None:
    match(2, lambda _: _hard, OPENINGS)


def _hard(own: Sequence[Point], other: Sequence[Point]) -> Point:
    board = importlib.import_module("gomoku.board").Board()  # the package has no types to check
    for colour, stones in (board.WHITE, own), (board.BLACK, other):
        for x, y in stones:
            board.place_stone(y, x, colour)
    row, column = importlib.import_module("gomoku.ai").GomokuAI("hard").get_move(board, board.WHITE)
    return column, row
