"""The prompt: expressions are evaluated, class statements define, and a few words are commands."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from contextlib import nullcontext, suppress

from ..core.errors import TemplateError
from ..core.jit.evaluator import value_of
from ..core.pytypes.reading import read
from . import definitions
from .commands import COMMANDS
from .editing import Reader, line_editing
from .mistakes import Mistake, Parser, describe, report, unknown
from .reference import help_on, index
from .workspace import Workspace, is_type, spelling

BANNER = "typelist: enter an expression such as sort[[3, 1, 2]], or help. Ctrl-D leaves."
HELP = """\
EXPR             evaluate a type expression, such as sort[[3, 1, 2]]
class ...        define a template, or define it again; an empty line ends it
trace EXPR       show its instantiations; trace --help lists the options
profile EXPR     count and time its templates
eval EXPR        print all of a long result
help NAME        describe a name
quit             leave; so does Ctrl-D. Ctrl-C stops an evaluation

A to Z, Head, Tail and Ts are type variables. Other Python, such as an import, runs as usual.
"""
LONGEST_RESULT = 2000
#: A word is a command unless Python goes on from it, as in `trace = 1` or `trace(x)`.
COMMAND = re.compile(r"(eval|trace|profile|help|quit|exit)(?:\s+(?![=\s])(.*))?", re.DOTALL)
WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")


class Prompt:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.names = workspace.names
        self.definitions = definitions.Definitions(workspace.names)

    def run(self) -> None:
        reader = Reader()
        if reader.is_interactive:
            print(BANNER)
        with line_editing(self._words) if reader.is_interactive else nullcontext(), suppress(SystemExit):
            while True:
                try:
                    self._answer(reader.entry())
                except KeyboardInterrupt:
                    if not reader.is_interactive:
                        raise
                    print("\ninterrupted", file=sys.stderr)
                except UnicodeDecodeError as error:
                    report(f"the input is not {error.encoding} text")
                except EOFError:
                    print(end="\n" * reader.is_interactive)
                    return

    def _words(self) -> list[str]:
        names = [name for name in self.names if not name.startswith("__")]
        return [*names, *COMMANDS, "help", "quit", "class", "type"]

    def _answer(self, entry: str) -> None:
        try:
            if command := COMMAND.fullmatch(re.sub(r"^help\((.*)\)$", r"help \1", entry)):
                self._command(command[1], command[2] or "")
            else:
                for statement in ast.parse(entry).body:
                    self._statement(statement)
        except BrokenPipeError:
            raise
        except Exception as error:
            chain = error.chain if isinstance(error, TemplateError) and len(error.chain) > 1 else ()
            report(describe(error, entry, self.names), chain)

    def _command(self, name: str, rest: str) -> None:
        if name in ("quit", "exit"):
            raise SystemExit
        if name == "help" and rest not in COMMANDS:
            print(self._help(rest))
            return
        if name == "help":
            name, rest = rest, "--help"
        command = COMMANDS[name]
        parser = Parser(prog=name, usage="%(prog)s [options] EXPR", description=command.purpose)
        command.add_options(parser)
        with suppress(SystemExit):  # after --help
            options, expression = parser.parse_known_args(_split(rest))
            if strays := [word for word in expression if word.startswith("--")]:
                parser.error(f"unknown option {strays[0]}")
            command.run(self.workspace.term(" ".join(expression)), options)

    def _help(self, name: str) -> str:
        if not name or name in ("help", "quit", "exit"):
            return f"{HELP}\n{index()}"
        names = vars(builtins) | self.names
        if name not in names:
            raise Mistake(unknown(name, names))
        return help_on(name, names[name])

    def _statement(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Expr):
            self._show(statement.value)
        elif name := definitions.name_defined(statement):
            self._define(name, statement)
        else:
            before = dict(self.names)
            definitions.run(statement, self.names)
            for name, thing in before.items():
                if self.names.get(name) is not thing:
                    self.definitions.forget(name)

    def _define(self, name: str, statement: ast.stmt) -> None:
        is_new = name not in self.definitions.statements
        others = self.definitions.define(name, statement)
        if not is_new:
            updated = [other for other, error in others.items() if error is None]
            print(f"redefined {name}" + (f", and with it {', '.join(updated)}" if updated else ""))
        for other, error in others.items():
            if error is not None:
                report(f"{other} is undefined for now: {describe(error, '', self.names)}")

    def _show(self, expression: ast.expr) -> None:
        thing = self.workspace.python_value(expression)
        is_python = isinstance(expression, ast.Call | ast.Attribute | ast.Compare) and not is_type(thing)
        if is_python:  # such as `to_python(...)`
            if thing is not None:
                print(repr(thing) if isinstance(thing, str) else thing)
            return
        text = ""
        for piece in spelling(value_of(read(thing, self.names))):
            text += piece
            if len(text) > LONGEST_RESULT:
                text = f"{text[:LONGEST_RESULT]} ... (eval EXPR prints it all)"
                break
        print(text)


def _split(text: str) -> list[str]:
    """Words, as a shell gives them. Quotes stay, since they belong to the expression, but for an option's."""
    words = WORD.findall(text)
    takes_text = ("--filter", "--html", "--export")
    return [
        word.strip("'\"") if before in takes_text else word
        for before, word in zip(["", *words], words, strict=False)
    ]
