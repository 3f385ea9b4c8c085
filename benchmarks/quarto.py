"""Quarto at level 2: the time of a move, peak memory, search nodes a second, and plain Python's time."""

import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice
from typing import NamedTuple

from tictactoe.kit.so_far import Outcome
from tictactoe.quarto import choose, judge, move_expression
from tictactoe.quarto.position import Position
from tictactoe.rules.search import best_move
from typelist import evaluate, limits, stats, unit

from ._memory import in_new_process, peak_bytes
from ._plain_quarto import solve
from ._tables import print_table

POSITIONS = 100  # for each row
GAMES = 20

#: Gives a cell and a gift, from a position and a seed.
Player = Callable[[Position, int], tuple[int | None, int | None]]


class Turn(NamedTuple):
    """The position that a player had, the CPU time of their move, and the outcome after it."""

    position: Position
    seconds: float
    outcome: Outcome


def run() -> None:
    in_new_process(_measure)


def at_level(level: int) -> Player:
    def play(position: Position, seed: int) -> tuple[int | None, int | None]:
        with limits(seconds=math.inf):  # a busy machine must not end a long match
            move = choose(position.board, position.hand, level, seed, position.squares)
        return move.cell, move.give

    return play


def turns(players: Sequence[Player], seed: int, squares: bool = False) -> Iterator[Turn]:
    """A game between the first player and the second."""
    position = Position(squares=squares)
    for player in cycle(players):
        started = time.process_time()
        placed, gift = player(position, seed)
        seconds = time.process_time() - started
        board = [position.hand if cell == placed else piece for cell, piece in enumerate(position.board)]
        outcome = judge(board, gift, squares).outcome
        yield Turn(position, seconds, outcome)
        if outcome:
            return
        position = Position(board, gift, squares)


def search_row(level: int, empty_cells: int, squares: bool, positions: int = POSITIONS) -> list[str]:
    """The figures for moves with this many empty cells, for `print_rows`."""
    searches = [_search(position, level) for position in islice(endgames(empty_cells, squares), positions)]
    seconds, nodes = zip(*searches, strict=True)
    counts = statistics.median(nodes), max(nodes), sum(nodes) / sum(seconds)
    label = f"{empty_cells} empty cells{', squares' if squares else ''}"
    return [*_times(label, seconds), *(f"{number:,.0f}" for number in counts)]


def print_rows(rows: Sequence[Sequence[str]]) -> None:
    peak = peak_bytes()
    print_table(["", "moves", "median", "worst", "median nodes", "worst", "nodes/s"], rows)
    print(f"  peak memory of the process: {peak / 1e6:.0f} MB; times are CPU time", flush=True)


def _measure() -> None:
    rows = [search_row(2, 8, squares=False), search_row(2, 9, squares=False), search_row(2, 9, squares=True)]
    for squares in False, True:
        seconds = [turn.seconds for seed in range(GAMES) for turn in turns([at_level(2)], seed, squares)]
        rows.append(_times(f"{GAMES} whole games{', squares' if squares else ''}", seconds))
    print_rows(rows)
    print(f"  nine empty cells: {times_plain_python():.1f} times as long as the same search in plain Python")


def times_plain_python(first_seed: int = 0) -> float:
    typed = plain = 0.0
    for position in islice(endgames(9, False, first_seed), POSITIONS):
        started = time.process_time()
        move = at_level(2)(position, 1)
        halfway = time.process_time()
        if solve(position) != move:
            raise AssertionError(f"the two searches differ in {position}")
        typed += halfway - started
        plain += time.process_time() - halfway
    return typed / plain


def endgames(empty_cells: int, squares: bool, first_seed: int = 0) -> Iterator[Position]:
    """Positions from level 1's games in which there is a safe move to search for, and no win at once."""
    for seed in count(first_seed):
        for position, _, _ in turns([at_level(1)], seed, squares):
            if position.board.count(None) == empty_cells:
                if choose(position.board, position.hand, 1, seed, squares).rule == "safe gift":
                    yield position
                break


def _search(position: Position, level: int) -> tuple[float, int]:
    """The seconds and the nodes of one move. A node is an instantiation of `best_move`."""
    started = time.process_time()
    with unit(), limits(seconds=math.inf):
        evaluate(move_expression(position.board, position.hand, level, squares=position.squares))
        nodes = stats(best_move).instantiations
    return time.process_time() - started, nodes


def _times(label: str, seconds: Sequence[float]) -> list[str]:
    return [label, str(len(seconds)), f"{statistics.median(seconds):.3f} s", f"{max(seconds):.3f} s"]
