"""The commands and their options.

Each command imports what it needs when it runs: importing a game's program reads the player's files,
which must wait until `-C` has changed folder.
"""

import argparse
import os
from collections.abc import Callable
from typing import TypeVar

from . import __version__
from .inl import InputError, parse_integer

Answer = TypeVar("Answer")


def run(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    for folder in options.folders + options.later_folders:
        try:
            os.chdir(folder)
        except OSError as error:
            raise InputError(folder, f"cannot change to this folder: {error.strerror}") from None
    options.action(options)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tictactoe",
        description="Tic-tac-toe, played by class definitions while Python imports them.",
        epilog="With no command, prints one move. The input is board.inl, level.inl and rand.inl.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_folder_option(parser, "folders")
    parser.set_defaults(action=_move, later_folders=[])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, action: Callable[[argparse.Namespace], None], about: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        _add_folder_option(command, "later_folders")
        command.set_defaults(action=action)
        return command

    add("move", _move, "print the compiler's reply to board.inl")
    add("selfplay", _selfplay, "let the compiler play board.inl to its end")
    add("build", _build, "roll a seed, compile the move and the self-play into generated/, print the move")
    play = add("play", _play, "play a game against the compiler")
    play.add_argument("--level", help="how well the compiler plays, from 0 up (default: ask)")
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")
    return parser


def _add_folder_option(parser: argparse.ArgumentParser, destination: str) -> None:
    about = "change to this folder first"
    parser.add_argument("-C", dest=destination, metavar="DIR", action="append", default=[], help=about)


def _move(options: argparse.Namespace) -> None:
    from .classic import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    from .classic import selfplay

    selfplay.main()


def _build(options: argparse.Namespace) -> None:
    from .classic.building import build

    build()


def _play(options: argparse.Namespace) -> None:
    from .classic.playing import parse_figure, start_match
    from .classic.reading import parse_level
    from .play import play

    level = _parsed(options.level, "--level", parse_level)
    figure = _parsed(options.figure, "--figure", parse_figure)
    seed = _parsed(options.seed, "--seed", parse_integer)
    play(lambda: start_match(level, figure), seed)


def _parsed(text: str | None, flag: str, parse: Callable[[str, str], Answer]) -> Answer | None:
    """A flag is read as the file or the answer that it stands for."""
    try:
        return None if text is None else parse(text, flag)
    except InputError as error:
        raise InputError(flag, error.cause) from None
