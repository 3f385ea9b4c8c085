"""The command line: find the command, run it, and turn each way that it can end into an exit status."""

import os
import sys

from typelist import TemplateError, __version__

from .games import DEFAULT_GAME, GAMES
from .inputs.errors import InputError
from .kit.commands import commands_of
from .kit.mistakes import mistake_text
from .kit.options import Command, Flag, run_command, take_flags
from .web.command import serve_command

FAILED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141  # 128 + the signal, as shells report it

_EXTRAS = {"mypy": "[mypy]", "fastapi": "[web]", "uvicorn": "[web]"}
_ABOUT = (
    "games played by class definitions while Python imports them. With no command, prints one move, from"
    " board.inl, level.inl and rand.inl. The commands before quarto are those of tic-tac-toe"
)
_ANYWHERE = [
    Flag("-C", "change to this folder first", metavar="DIR", action="append"),
    Flag(
        "--game", "play the game in this file of rules; serve takes several", metavar="FILE", action="append"
    ),
    Flag("--version", "print the version", action="store_true"),
]


def main() -> int:
    try:
        try:
            _run(sys.argv[1:])
        finally:
            print(end="", flush=True)  # so that a failed write is handled here, not at exit
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except TemplateError as error:
        print(mistake_text(error), file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:  # a checkout plays with nothing installed
        install = f'pip install ".{_EXTRAS.get(str(error.name), "")}"'
        print(f"tictactoe: {error}. Install typelist: `{install}` in its checkout", file=sys.stderr)
        return FAILED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"tictactoe: {error}", file=sys.stderr)
        return FAILED
    return 0


def _run(arguments: list[str]) -> None:
    given, arguments = take_flags(_ANYWHERE, arguments)
    if "version" in given:
        return print(f"tictactoe {__version__}")
    for folder in given.get("C", []):
        try:
            os.chdir(folder)
        except OSError as error:
            raise InputError(folder, f"cannot change to this folder: {error.strerror}") from None
    if "game" in given:
        root = _own_games(given["game"], "serve" in arguments)
    else:
        root = commands_of(GAMES[DEFAULT_GAME].load())
        commands = {**root.commands, **_other_games(arguments), "serve": serve_command({})}
        root = root._replace(about=_ABOUT, commands=commands)
    run_command(root, arguments, _ANYWHERE)


def _own_games(paths: list[str], is_to_serve: bool) -> Command:
    from .own.game import OwnGame
    from .own.loading import read_game

    files = [read_game(path) for path in paths]
    if len(files) > (len({file.name for file in files}) if is_to_serve else 1):
        raise InputError("--game", "only serve takes several games, and their files need different names")
    root = commands_of(OwnGame(files[0]))
    serve = serve_command({file.path: file.source for file in files})
    return root._replace(commands={**root.commands, "serve": serve})


def _other_games(arguments: list[str]) -> dict[str, Command]:
    """A game that the arguments do not name is only listed, so that its rules are not loaded."""
    commands = {}
    for name, (title, load, _) in GAMES.items():
        if name != DEFAULT_GAME:
            command = commands_of(load()) if name in arguments else Command("", print)
            about = f"play {title}; with no command, print the reply to {name}.inl"
            commands[name] = command._replace(about=about)
    return commands


def _discard_output() -> None:
    """Python flushes standard output again as it exits, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
