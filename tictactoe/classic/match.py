"""`match`: evaluate one expression that plays all the games, and print what it gives."""

import math
from typing import Any

from typelist import evaluate, first, limits, second, stats, to_python

from ..inputs.errors import InputError, quoted
from ..inputs.integers import parse_integer
from ..terminal.reports import print_table, progress
from .render import DRAW, MARKS, boards_in_a_row
from .rules.matches import duel, match

#: Every game stays in memory until the one evaluation ends.
MOST_GAMES = 10_000


def parse_games(text: str, source: str) -> int:
    games = parse_integer(text, source)
    if not 1 <= games <= MOST_GAMES:
        raise InputError(source, f"{quoted(text)} is out of range: expected 1 to {MOST_GAMES} games")
    return games


def print_match(host: Any, guest: Any, games: Any, seed: Any, *, show_games: bool) -> None:
    """The score is that of level `host`, which is X in the first game."""
    # Each game is one instantiation of `duel`, so its count is the number of games begun.
    watched = progress("Games", games, lambda: stats(duel).instantiations)
    with limits(steps=math.inf, seconds=math.inf), watched:
        result: Any = evaluate(match[host, guest, games, seed])
    if show_games:
        for number, record in enumerate(to_python(second[result]), 1):
            _print_game(number, host, guest, *record)
    print(f"Level {host} against level {guest}: match[{host}, {guest}, {games}, {seed}]", end="\n\n")
    scores = zip(("as X", "as O", "in all"), to_python(first[result]), strict=True)
    print_table(
        [f"Level {host}", "Games", "Wins", "Draws", "Losses"], [(side, *score) for side, score in scores]
    )


def _print_game(
    number: int, host: int, guest: int, side: type, winner: type, seed: int, results: list[Any]
) -> None:
    levels = {"X": guest, "O": guest} | {MARKS[side]: host}
    mark = MARKS[winner]
    ending = f"{mark} wins" if mark in levels else DRAW
    print(f"Game {number}, seed {seed}: X is level {levels['X']}, O is level {levels['O']}. {ending}.")
    print(boards_in_a_row([board for _, _, board in results[1:] if board]), end="\n\n")
