"""The command line: find the command, run it, and turn each way that it can end into an exit status."""

import argparse
import os
import sys

from . import __version__
from .games import DEFAULT_GAME, GAMES, module_of
from .inputs.errors import InputError
from .terminal.options import Commands, folders, misplaced_flags
from .web.command import add_serve

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # 128 + the signal, as shells report it
PIPE_CLOSED = 141


def main() -> int:
    try:
        try:
            _run(sys.argv[1:])
        finally:
            print(end="", flush=True)  # so that a failed write is handled here, not at exit
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:  # a checkout plays with nothing installed, but reports need rich
        print(f"tictactoe: {error}. Install typelist: `pip install .` in its checkout", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"tictactoe: {error}", file=sys.stderr)
        return FAILED
    return 0


def _run(arguments: list[str]) -> None:
    parser = _parser(arguments)
    options = parser.parse_args(arguments)
    if misplaced := misplaced_flags(options):
        parser.error(f"this command does not take {' or '.join(misplaced)}")
    for folder in folders(options):
        try:
            os.chdir(folder)
        except OSError as error:
            raise InputError(folder, f"cannot change to this folder: {error.strerror}") from None
    options.action(options)


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tictactoe",
        description="Games played by class definitions while Python imports them.",
        epilog="With no command, prints one move. The input is board.inl, level.inl and rand.inl."
        " The commands before quarto are those of tic-tac-toe.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = Commands(parser)
    module_of(DEFAULT_GAME, "commands").add_commands(commands)
    for game, title in GAMES.items():
        if game != DEFAULT_GAME:
            group = commands.add_group(game, f"play {title}; with no command, print the reply to {game}.inl")
            if game in arguments:  # so that one game's move does not load the rules of all the others
                module_of(game, "commands").add_commands(group)
    add_serve(commands)
    return parser


def _discard_output() -> None:
    """Python flushes standard output again as it exits, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
