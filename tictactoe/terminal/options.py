"""Commands within commands, and reading their flags."""

import argparse
from collections.abc import Callable
from typing import Any, TypeVar

from ..inputs.errors import InputError

Action = Callable[[argparse.Namespace], None]
Value = TypeVar("Value")

_DEEPEST = 2  # tictactoe GAME COMMAND
#: The flags that may come before the name of a command, although not every command takes them.
_SHARED_FLAGS = ("board", "level", "seed", "compiler")


class Commands:
    """The commands at one depth of the command line. `-C` is accepted at every depth."""

    def __init__(self, parser: argparse.ArgumentParser, depth: int = 0) -> None:
        self.parser = parser
        self._depth = depth
        self._commands = parser.add_subparsers(title="commands", metavar="COMMAND")
        _add_folder_option(parser, depth)

    def add(self, name: str, action: Action, about: str) -> argparse.ArgumentParser:
        command = self._add_parser(name, about)
        command.set_defaults(action=action)
        _add_folder_option(command, self._depth + 1)
        return command

    def add_group(self, name: str, about: str) -> "Commands":
        """A command with commands of its own."""
        return Commands(self._add_parser(name, about), self._depth + 1)

    def _add_parser(self, name: str, about: str) -> argparse.ArgumentParser:
        description = f"{about[0].upper()}{about[1:]}."
        parser = self._commands.add_parser(name, help=about, description=description, allow_abbrev=False)
        parser.set_defaults(shared_flags=())
        return parser


def _add_folder_option(parser: argparse.ArgumentParser, depth: int) -> None:
    """Each depth has its own list, since argparse lets a command's values replace its parent's."""
    about = "change to this folder first"
    parser.add_argument("-C", dest=f"folders{depth}", metavar="DIR", action="append", default=[], help=about)


def folders(options: argparse.Namespace) -> list[str]:
    """Every `-C`, in the order given."""
    return [folder for depth in range(_DEEPEST + 1) for folder in getattr(options, f"folders{depth}", [])]


def add_shared_flag(parser: argparse.ArgumentParser, name: str, about: str, **settings: Any) -> None:
    """The flag has no default, which would replace a value given before the name of the command."""
    parser.add_argument(f"--{name}", default=argparse.SUPPRESS, help=about, **settings)
    parser.set_defaults(shared_flags=(*(parser.get_default("shared_flags") or ()), name))


def misplaced_flags(options: argparse.Namespace) -> list[str]:
    """The shared flags that came before the name of a command that does not take them."""
    return [f"--{name}" for name in _SHARED_FLAGS if name in options and name not in options.shared_flags]


def parsed(text: str | None, flag: str, parse: Callable[[str, str], Value]) -> Value | None:
    """A flag's value, read by the parser of the file or answer that it replaces. None if it is not given."""
    try:
        return None if text is None else parse(text, flag)
    except InputError as error:
        raise InputError(flag, error.cause) from None
