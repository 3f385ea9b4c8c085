"""Five in a row at level 2: the CPU time of a move, peak memory, and search nodes a second."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple

from tictactoe.gomoku import judge, move_expression
from tictactoe.gomoku.api import board_with
from tictactoe.gomoku.rules.boards import position_on
from tictactoe.gomoku.rules.strategy.fours import is_win, win_among, win_by_fours
from tictactoe.gomoku.rules.strategy.threats import winning_threat
from tictactoe.gomoku.spelling import DEFAULT_SIZE, Point, points_in
from tictactoe.rules.search import best_move
from typelist import stats, to_python, unit

from ._memory import in_new_process, peak_bytes
from ._tables import print_table

POSITIONS = 150
GAMES = 4
OPENING_SIDE = 7
#: The seeds of the openings in level 3's matches. It was tuned on others.
FRESH_OPENINGS = range(100, 150)

#: Gives a move, from the mover's stones and the opponent's.
Player = Callable[[Sequence[Point], Sequence[Point]], Point]


class Search(NamedTuple):
    point: Point
    rule: str
    seconds: float
    nodes: int


def run() -> None:
    in_new_process(_measure)


def opening(seed: int, size: int = DEFAULT_SIZE) -> list[Point]:
    """Two to four stones, scattered round the centre."""
    dice = random.Random(seed)
    corner = size // 2 - OPENING_SIDE // 2
    return dice.sample(_patch(corner, corner, OPENING_SIDE), dice.randint(2, 4))


def play(start: Sequence[Point], x_player: Player, o_player: Player, size: int = DEFAULT_SIZE) -> str | None:
    """The winner of a game from these moves; None for a draw."""
    moves = list(start)
    while not (outcome := judge(moves[::2], moves[1::2], size).outcome):
        turn = len(moves) % 2
        moves.append((x_player, o_player)[turn](moves[turn::2], moves[1 - turn :: 2]))
    return {"win": "X", "loss": "O"}.get(outcome)


def search(
    own: Sequence[Point], other: Sequence[Point], seed: int, level: int = 2, size: int = DEFAULT_SIZE
) -> Search:
    """One move, as `choose` makes it. A node is an instantiation by any of level 2's three searches."""
    started = time.process_time()
    with unit():
        cell, _, rule, *_ = to_python(move_expression(own, other, level, seed, size))
        nodes = sum(stats(node).instantiations for node in (best_move, win_among, winning_threat))
    return Search(points_in(cell)[0], rule, time.process_time() - started, nodes)


def recording(searches: list[Search], seed: int, level: int = 2, size: int = DEFAULT_SIZE) -> Player:
    """A level, adding each of its searches to a list."""

    def player(own: Sequence[Point], other: Sequence[Point]) -> Point:
        searches.append(search(own, other, seed, level, size))
        return searches[-1].point

    return player


def print_rows(rows: dict[str, list[Search]], with_nodes: bool = True) -> None:
    peak = peak_bytes()
    headings = ["", "moves", "median", "worst", *["nodes/s"] * with_nodes]
    print_table(headings, [[label, *_figures(rows[label])][: len(headings)] for label in rows])
    print(f"  peak memory of the process: {peak / 1e6:.0f} MB", flush=True)


def _figures(searches: list[Search]) -> list[str]:
    seconds = [found.seconds for found in searches]
    rate = sum(found.nodes for found in searches) / sum(seconds)
    return [str(len(seconds)), f"{statistics.median(seconds):.3f} s", f"{max(seconds):.3f} s", f"{rate:,.0f}"]


def _measure() -> None:
    rows: dict[str, list[Search]] = defaultdict(list)
    for seed in range(POSITIONS):
        found = search(*tactical_position(seed), seed)
        rows["crowded positions"].append(found)
        rows[f"  {found.rule}"].append(found)
    for seed in range(GAMES):
        player = recording(rows[f"{GAMES} whole games"], seed)
        play(opening(seed), player, player)
    print_rows(rows)


def tactical_position(seed: int) -> tuple[list[Point], list[Point]]:
    """A crowd of stones, perhaps at an edge, in which any win takes at least three moves."""
    dice = random.Random(seed)
    side = dice.randint(8, 14)
    spots = _patch(dice.randint(0, DEFAULT_SIZE - side), dice.randint(0, DEFAULT_SIZE - side), side)
    dice.shuffle(spots)
    own: list[Point] = []
    other: list[Point] = []
    with unit():
        for spot in spots[: len(spots) // 3]:
            mover, waiter = (own, other) if len(own) == len(other) else (other, own)
            board: Any = board_with([*mover, spot], waiter, DEFAULT_SIZE)
            if not to_python(is_win[win_by_fours[position_on[board], Literal[2], Literal[0]]]):
                mover.append(spot)
    return (own, other) if len(own) == len(other) else (other, own)


def _patch(left: int, top: int, side: int) -> list[Point]:
    return list(product(range(left, left + side), range(top, top + side)))
