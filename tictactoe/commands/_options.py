"""Commands within commands, and reading their flags."""

import argparse
from collections.abc import Callable
from typing import Self, TypeVar

from ..inl import InputError

Action = Callable[[argparse.Namespace], None]
Answer = TypeVar("Answer")

_DEEPEST = 2  # tictactoe GAME COMMAND
_INPUT_FLAGS = ("board", "level", "seed")


class Commands:
    """The commands at one level of the command line. Each level takes `-C`."""

    def __init__(self, parser: argparse.ArgumentParser, depth: int) -> None:
        self.parser = parser
        self._depth = depth
        self._commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    @classmethod
    def of(cls, parser: argparse.ArgumentParser) -> Self:
        _add_folder_option(parser, 0)
        return cls(parser, 0)

    def add(self, name: str, action: Action, about: str) -> argparse.ArgumentParser:
        description = f"{about[0].upper()}{about[1:]}."
        command = self._commands.add_parser(name, help=about, description=description, allow_abbrev=False)
        _add_folder_option(command, self._depth + 1)
        command.set_defaults(action=action, input_flags=())
        return command

    def add_game(self, name: str, default: Action, about: str) -> "Commands":
        """A command with commands of its own. `default` runs when none of them is given."""
        return Commands(self.add(name, default, about), self._depth + 1)

    @staticmethod
    def folders(options: argparse.Namespace) -> list[str]:
        """Every `-C`, in the order given."""
        return [folder for depth in range(_DEEPEST + 1) for folder in getattr(options, f"folders{depth}", [])]


def _add_folder_option(parser: argparse.ArgumentParser, depth: int) -> None:
    about = "change to this folder first"
    parser.add_argument("-C", dest=f"folders{depth}", metavar="DIR", action="append", default=[], help=about)


def add_input_flag(parser: argparse.ArgumentParser, name: str, about: str) -> None:
    """`--board`, `--level` or `--seed`. With no default, a command keeps one that came before its name."""
    parser.add_argument(f"--{name}", default=argparse.SUPPRESS, help=about)
    parser.set_defaults(input_flags=(*(parser.get_default("input_flags") or ()), name))


def misplaced_flags(options: argparse.Namespace) -> list[str]:
    """The input flags that came before the name of a command that does not take them."""
    return [f"--{name}" for name in _INPUT_FLAGS if name in options and name not in options.input_flags]


def parsed(text: str | None, flag: str, parse: Callable[[str, str], Answer]) -> Answer | None:
    """A flag is read as the file or the answer that it stands for."""
    try:
        return None if text is None else parse(text, flag)
    except InputError as error:
        raise InputError(flag, error.cause) from None
