"""The four commands that every game has, in the same words."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..inl import parse_integer, parse_level, read_level, read_seed
from ._options import Action, Commands, parsed

if TYPE_CHECKING:
    from ..play import Game


def add_programs(commands: Commands, file: str, move: Action, selfplay: Action) -> list[ArgumentParser]:
    """The two commands that import a program, which reads `file`."""
    return [
        commands.add("move", move, f"print the compiler's reply to {file}"),
        commands.add("selfplay", selfplay, f"let the compiler play {file} to its end"),
    ]


def add_play(commands: Commands, action: Action, top_level: int) -> ArgumentParser:
    play = commands.add("play", action, "play a game against the compiler")
    play.add_argument("--level", help=f"how well the compiler plays, from 0 to {top_level} (default: ask)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")
    return play


def add_figure_option(play: ArgumentParser) -> None:
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")


def add_explain(commands: Commands, action: Action, file: str, top_level: int, board: str) -> ArgumentParser:
    """`board` says how a position is written."""
    explain = commands.add("explain", action, f"say why the compiler replies to {file} as it does")
    explain.add_argument("--board", help=f"{board} (default: {file})")
    explain.add_argument("--level", help=f"from 0 to {top_level} (default: level.inl)")
    explain.add_argument("--seed", help="a whole number (default: rand.inl, as for a move)")
    return explain


def run_play(options: Namespace, levels: list[int], start_game: Callable[[], "Game"]) -> None:
    from ..play import play

    play(start_game, levels, _level(options, levels), _seed(options))


def seed_and_level(options: Namespace, levels: list[int]) -> tuple[int, int]:
    """From the flags of `explain`, or else from the files that they stand in for."""
    seed, level = _seed(options), _level(options, levels)
    return read_seed() if seed is None else seed, read_level(levels) if level is None else level


def _level(options: Namespace, levels: list[int]) -> int | None:
    return parsed(options.level, "--level", partial(parse_level, levels))


def _seed(options: Namespace) -> int | None:
    return parsed(options.seed, "--seed", parse_integer)
