"""The commands of tic-tac-toe."""

import argparse

from ..inl import parse_integer
from ._options import Commands, parsed


def add_commands(commands: Commands) -> None:
    commands.parser.set_defaults(action=_move)
    add = commands.add
    add("move", _move, "print the compiler's reply to board.inl")
    add("selfplay", _selfplay, "let the compiler play board.inl to its end")
    add("build", _build, "roll a seed, compile the move and the self-play into generated/, print the move")
    play = add("play", _play, "play a game against the compiler")
    play.add_argument("--level", help="how well the compiler plays, from 0 up (default: ask)")
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")


def _move(options: argparse.Namespace) -> None:
    from ..classic import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    from ..classic import selfplay

    selfplay.main()


def _build(options: argparse.Namespace) -> None:
    from ..classic.building import build

    build()


def _play(options: argparse.Namespace) -> None:
    from ..classic.playing import parse_figure, start_match
    from ..classic.reading import parse_level
    from ..play import play

    level = parsed(options.level, "--level", parse_level)
    figure = parsed(options.figure, "--figure", parse_figure)
    seed = parsed(options.seed, "--seed", parse_integer)
    play(lambda: start_match(level, figure), seed)
