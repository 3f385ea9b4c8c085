"""The command line. Each module here that has no `_` before its name adds the commands of its subject.

A command imports what it needs when it runs: importing a game's program reads the player's files,
which must wait until `-C` has changed folder.
"""

import argparse
import os

from .. import __version__
from ..inl import InputError
from . import classic, gomoku, quarto, serve
from ._options import Commands, misplaced_flags


def run(arguments: list[str]) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if "compiler" in options and not classic.can_choose_compiler(options):
        parser.error("--compiler is only for move, selfplay and play of tic-tac-toe")
    if misplaced := misplaced_flags(options):
        parser.error(f"this command does not take {' or '.join(misplaced)}")
    for folder in Commands.folders(options):
        try:
            os.chdir(folder)
        except OSError as error:
            raise InputError(folder, f"cannot change to this folder: {error.strerror}") from None
    options.action(options)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tictactoe",
        description="Games played by class definitions while Python imports them.",
        epilog="With no command, prints one move. The input is board.inl, level.inl and rand.inl."
        " The commands before quarto are those of tic-tac-toe.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = Commands.of(parser)
    for subject in classic, quarto, gomoku, serve:
        subject.add_commands(commands)
    return parser
