"""The command line of `python -m typelist`."""

from __future__ import annotations

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import typelist

from ..core.errors import TemplateError
from ..core.run.limits import DEFAULT_LIMITS, limits
from .commands import COMMANDS
from .mistakes import Mistake, Parser, describe, report
from .workspace import Workspace, term_in

FAILED, MISTYPED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141
MEGABYTE = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give the exit status."""
    try:
        status = _run(_parser().parse_args(arguments))
        sys.stdout.flush()
        return status
    except Mistake as mistake:
        report(str(mistake))
        return MISTYPED
    except ModuleNotFoundError as error:  # run from a checkout that was never installed
        report(f"{error}; `pip install .` installs what typelist needs")
        return FAILED
    except KeyboardInterrupt:
        report("interrupted")
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`; stdout is redirected, or the flush at exit fails too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED


def _run(options: Namespace) -> int:
    if options.version:
        print(f"typelist {typelist.__version__}")
        return 0
    if options.command == "reference":
        from .reference import manual

        print(manual())
        return 0
    if options.command == "sync":
        return _sync(options)
    workspace = Workspace()
    with limits(steps=options.steps, seconds=options.seconds, memory=options.memory * MEGABYTE):
        for module in [*options.modules, *options.more_modules]:
            workspace.import_all(module)
        if options.command is None:
            from .prompt import Prompt

            Prompt(workspace).run()
            return 0
        try:
            COMMANDS[options.command].run(
                term_in(options.expression, workspace.names), options, workspace.names
            )
        except TemplateError as error:
            chain = (
                error.full_chain if vars(options).get("internals") else error.chain if options.chain else ()
            )
            report(describe(error, options.expression, workspace.names), chain)
            return FAILED
    return 0


def _sync(options: Namespace) -> int:
    if find_spec("libcst") is None:
        report('sync needs libcst. Install the `sync` extra: `pip install ".[sync]"` in typelist\'s checkout')
        return FAILED
    from .sync.command import sync

    return 0 if sync(options.paths, check=options.check) else FAILED


def _parser() -> ArgumentParser:
    parser = Parser(
        prog="python -m typelist",
        description="Evaluate, trace, profile and debug type expressions. With no command, start a prompt.",
        epilog="example: python -m typelist trace 'rotate[1, [1, 2, 3]]'",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    _add_session_options(parser, "modules")
    parser.set_defaults(modules=[], more_modules=[], **DEFAULT_LIMITS)
    parser.set_defaults(memory=DEFAULT_LIMITS["memory"] / MEGABYTE)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, command in COMMANDS.items():
        sub = commands.add_parser(name, help=command.purpose, description=f"{command.purpose.capitalize()}.")
        sub.add_argument("expression", metavar="EXPR", help="a type expression, quoted for the shell")
        command.add_options(sub)
        sub.add_argument("--chain", action="store_true", help="follow an error with the calls that led to it")
        _add_session_options(sub, "more_modules")  # a second list, or argparse would overwrite the first
    purpose = "print the reference manual, in Markdown"
    commands.add_parser("reference", help=purpose, description="Print the reference manual, in Markdown.")
    purpose = "write computed types out in the source, for pyright, ty and pyrefly"
    warning = "It imports, and so runs, each file that computes a type."
    sub = commands.add_parser("sync", help=purpose, description=f"{purpose.capitalize()}. {warning}")
    sub.add_argument("paths", metavar="PATH", nargs="+", type=Path, help="a .py file, or a folder to search")
    sub.add_argument("--check", action="store_true", help="write nothing; show a diff, and exit 1 if stale")
    return parser


def _add_session_options(parser: ArgumentParser, modules: str) -> None:
    """Adds the options that may stand before the command or after it."""
    parser.add_argument(
        "--import",
        dest=modules,
        action="append",
        default=SUPPRESS,
        metavar="MODULE",
        help="bring in the public names of a module or a .py file; may be repeated",
    )
    limit: dict[str, Any] = {"type": _limit, "default": SUPPRESS}
    parser.add_argument("--steps", metavar="N", help="give up after N instantiations", **limit)
    parser.add_argument("--seconds", metavar="N", help="give up after N seconds; inf lifts a limit", **limit)
    parser.add_argument("--memory", metavar="MB", help="give up after growing by so many megabytes", **limit)


def _limit(text: str) -> float:
    try:
        if (number := float(text)) >= 0:
            return int(number) if number.is_integer() else number
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected a number that is not negative, got {text!r}")
