"""Commands within commands, and reading their flags.

Commands are plain data. argparse is slow to import and to set up, so it is used only if there are flags.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..inputs.errors import InputError
from ..inputs.files import flags

if TYPE_CHECKING:
    from argparse import ArgumentParser


class Flag:
    """`parse(text, name)` reads the value. `settings` go to argparse's `add_argument`."""

    def __init__(
        self,
        names: str,
        about: str,
        parse: Callable[[str, str], object] | None = None,
        default: object = None,
        **settings: Any,
    ) -> None:
        self.names, self.parse, self.default, self.settings = names.split(), parse, default, settings
        self.about = f"{about} (default: {default})" if default else about
        self.key = self.names[-1].lstrip("-").replace("-", "_")

    def value_of(self, text: Any) -> object:
        """Parse a flag's text. An error names the flag, and leaves out the line and the column."""
        try:
            return self.parse(text, self.names[-1]) if self.parse else text
        except InputError as error:
            raise InputError(self.names[-1], error.cause) from None

    def add_to(self, parser: "ArgumentParser") -> None:
        parser.add_argument(*self.names, help=self.about.replace("%", "%%"), **self.settings)


class Command(NamedTuple):
    about: str
    run: Callable[[], None]
    flags: Sequence[Flag] = ()
    commands: Mapping[str, "Command"] = {}


def take_flags(anywhere: Sequence[Flag], arguments: list[str]) -> tuple[dict[str, Any], list[str]]:
    """The values of flags that may stand anywhere, and the other arguments."""
    if not any(argument.startswith("-") for argument in arguments):
        return {}, arguments
    from argparse import SUPPRESS, ArgumentParser

    parser = ArgumentParser("tictactoe", argument_default=SUPPRESS, add_help=False, allow_abbrev=False)
    for flag in anywhere:
        flag.add_to(parser)
    given, others = parser.parse_known_args(arguments)
    return vars(given), others


def run_command(root: Command, arguments: list[str], taken: Sequence[Flag]) -> None:
    """Run the command that the arguments name. The flags that were `taken` already are only for the help."""
    command, words = root, list(arguments)
    while words and words[0] in command.commands:
        command = command.commands[words.pop(0)]
    command, given = _parse(root, arguments, taken) if words else (command, {})
    for flag in command.flags:
        flags[flag.key] = flag.value_of(given[flag.key]) if flag.key in given else flag.default
    command.run()


def _parse(root: Command, arguments: list[str], taken: Sequence[Flag]) -> tuple[Command, dict[str, Any]]:
    from argparse import SUPPRESS, ArgumentParser

    # A flag has no default here, which would replace a value given before the name of the command.
    settings: dict[str, Any] = {"argument_default": SUPPRESS, "allow_abbrev": False}

    def fill(parser: ArgumentParser, command: Command) -> ArgumentParser:
        parser.description = f"{command.about[0].upper()}{command.about[1:]}."
        parser.set_defaults(command=command)
        for flag in *taken, *command.flags:
            flag.add_to(parser)
        if command.commands:
            group = parser.add_subparsers(title="commands", metavar="COMMAND")
            for name, inner in command.commands.items():
                fill(group.add_parser(name, help=inner.about.replace("%", "%%"), **settings), inner)
        return parser

    parser = fill(ArgumentParser("tictactoe", **settings), root)
    given = vars(parser.parse_args(arguments))
    command: Command = given.pop("command")
    for key in given.keys() - {flag.key for flag in command.flags}:
        parser.error(f"this command does not take --{key}")
    return command, given
