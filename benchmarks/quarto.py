"""Quarto at level 2: the time of a move, peak memory, and search nodes a second."""

import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice

from tictactoe.quarto import Move, choose, move_expression
from tictactoe.quarto.position import Position
from tictactoe.rules.search import best_move
from typelist import evaluate, stats, unit

from ._memory import in_new_process, peak_bytes

POSITIONS = 100  # for each row
GAMES = 20


def run() -> None:
    in_new_process(_measure)


def turns(levels: Sequence[int], seed: int, squares: bool = False) -> Iterator[tuple[Position, Move, float]]:
    """A game between the first player's level and the second's: each position, its move, and the seconds."""
    position = Position(squares=squares)
    for turn in count():
        started = time.perf_counter()
        move = choose(position.board, position.hand, levels[turn % 2], seed, squares)
        yield position, move, time.perf_counter() - started
        if move.outcome:
            return
        position = Position(move.board, move.give, squares)


def _measure() -> None:
    print(f"  {'':<32}{'moves':>6}{'median':>11}{'worst':>11}{'median nodes':>14}{'worst':>9}{'nodes/s':>9}")
    for empty_cells, squares in (8, False), (9, False), (9, True):
        searches = [_search(position) for position in islice(_endgames(empty_cells, squares), POSITIONS)]
        seconds, nodes = zip(*searches, strict=True)
        print(
            _times(f"{empty_cells} empty cells{', squares' if squares else ''}", seconds),
            f"{statistics.median(nodes):>13,.0f}{max(nodes):>9,}{sum(nodes) / sum(seconds):>9,.0f}",
        )
    for squares in False, True:
        moves = [seconds for seed in range(GAMES) for _, _, seconds in turns((2, 2), seed, squares)]
        print(_times(f"{GAMES} whole games{', squares' if squares else ''}", moves))
    print(f"  peak memory of the process: {peak_bytes() / 1e6:.0f} MB", flush=True)


def _endgames(empty_cells: int, squares: bool) -> Iterator[Position]:
    """Positions from level 1's games in which there is a safe move to search for, and no win at once."""
    for seed in count():
        for position, move, _ in turns((1, 1), seed, squares):
            if position.board.count(None) == empty_cells:
                if move.rule == "safe gift":
                    yield position
                break


def _search(position: Position) -> tuple[float, int]:
    """The seconds and the nodes of one move. A node is an instantiation of `best_move`."""
    started = time.perf_counter()
    with unit():
        evaluate(move_expression(position.board, position.hand, level=2, squares=position.squares))
        nodes = stats(best_move).instantiations
    return time.perf_counter() - started, nodes


def _times(label: str, seconds: Sequence[float]) -> str:
    return f"  {label:<32}{len(seconds):>6}{statistics.median(seconds):>9.3f} s{max(seconds):>9.3f} s"
