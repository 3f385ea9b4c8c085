"""The command line. Each module here that has no `_` before its name adds its own commands.

A command imports what it needs when it runs: importing a game's program reads the player's files,
which must wait until `-C` has changed folder.
"""

import argparse
import importlib
import os
import pkgutil

from .. import __version__
from ..inl import InputError
from ._options import Commands
from .classic import can_choose_compiler


def run(arguments: list[str]) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if "compiler" in options and not can_choose_compiler(options):
        parser.error("--compiler is only for move, selfplay and play of tic-tac-toe")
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
        epilog="With no command, prints one move. The input is board.inl, level.inl and rand.inl.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = Commands.of(parser)
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            importlib.import_module(f"{__name__}.{module.name}").add_commands(commands)
    return parser
