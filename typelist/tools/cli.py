"""The command line of `python -m typelist`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import typelist

from .commands import COMMANDS, add_session_options, session
from .mistakes import Mistake, Parser, report
from .workspace import starting_names, term_in

FAILED, MISTYPED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give the exit status."""
    try:
        has_succeeded = _run(_parser().parse_args(arguments))
        sys.stdout.flush()
        return 0 if has_succeeded else FAILED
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
    finally:
        # Before 3.14, a Ctrl-C in an `eval` or `exec` of text, as in an import, is marked as unhandled even
        # if it is caught. The process would die of it at exit. The next such `eval` clears the mark.
        eval("None")


def _run(options: Namespace) -> bool:
    """Whether the command succeeded. Each imports only what it needs."""
    if options.command == "reference":
        from .prompt.reference import manual

        print(manual())
        return True
    if options.command == "sync":
        if find_spec("libcst") is None:
            report('sync needs libcst. In typelist\'s checkout, run `pip install ".[sync]"`')
            return False
        from .sync_command import sync

        return sync(options.paths, check=options.check)
    if options.command == "learn":
        from .learn.command import learn

        return learn(options)
    names = starting_names()
    with session(options, names):
        if options.command:
            return COMMANDS[options.command].run(term_in(options.expression, names), options, names)
        from .prompt.repl import Prompt

        Prompt(names).run()
        return True


def _parser() -> ArgumentParser:
    parser = Parser(
        prog="python -m typelist",
        description="Evaluate, trace, profile and debug type expressions. With no command, start a prompt.",
        epilog="example: python -m typelist trace 'rotate[1, [1, 2, 3]]'",
    )
    parser.add_argument("--version", action="version", version=f"typelist {typelist.__version__}")
    add_session_options(parser, "modules")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add_command(name: str, purpose: str, warning: str | None = None) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, epilog=warning)

    for name, command in COMMANDS.items():
        sub = add_command(name, command.purpose)
        sub.add_argument("expression", metavar="EXPR", help="a type expression, quoted for the shell")
        command.add_options(sub)
    add_command("reference", "print the reference manual, in Markdown")
    warning = "It imports, and so runs, each file that computes a type."
    sub = add_command("sync", "write computed types out in the source, for pyright, ty and pyrefly", warning)
    sub.add_argument("paths", metavar="PATH", nargs="+", type=Path, help="a .py file, or a folder to search")
    sub.add_argument("--check", action="store_true", help="write nothing; show a diff, and exit 1 if stale")
    _add_learn_options(add_command("learn", "put exercises in a folder, and check the first unsolved one"))
    return parser


def _add_learn_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", nargs="?", help="the course's folder (default: exercises)")
    parser.add_argument("--exercise", metavar="N", help="take this exercise, by its number or its name")
    actions = parser.add_mutually_exclusive_group()
    for action, purpose in {
        "watch": "check again whenever a file is saved",
        "hint": "give a hint",
        "debug": "open the failing call in the debugger",
        "solution": "print a solution",
        "progress": "list the exercises, and mark those that are solved",
    }.items():
        actions.add_argument(f"--{action}", dest="action", action="store_const", const=action, help=purpose)
