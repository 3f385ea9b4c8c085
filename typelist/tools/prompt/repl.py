"""The prompt: expressions are evaluated, class statements define, and a few words are commands."""

import ast
import builtins
import linecache
import re
import sys
from argparse import Namespace
from contextlib import nullcontext, suppress
from itertools import count
from typing import Any

from ...core.declare.expressions import Expression
from ...core.display import shortened
from ...core.errors import TemplateError
from ...core.hints.reading import read
from ...core.jit.evaluator import value_of
from ...core.terms import Value
from ..commands import COMMANDS, session
from ..debugger import debug
from ..mistakes import Mistake, Parser, describe, report, unknown
from ..workspace import python_value, term_in
from .editing import Reader, line_editing
from .redefining import Definitions, Statement, name_defined
from .reference import help_on, help_on_other_name, index

BANNER = "typelist: enter an expression such as sort[[3, 1, 2]], or help. Ctrl-D leaves."
HELP = """\
EXPR             evaluate a type expression, such as sort[[3, 1, 2]]
class ...        define a template, or define it again; an empty line ends it
trace EXPR       show its instantiations; trace --help lists the options
profile EXPR     count and time its templates
debug EXPR       step through it; debug alone opens the last error where it happened
eval EXPR        print all of a long result
help NAME        describe a name, which may be faslib's or Mp11's
quit             leave; so does Ctrl-D. Ctrl-C stops an evaluation

A to Z, Head, Tail, Rest and Ts are type variables. Other Python, such as an import, runs as usual.
"""
#: A command word, unless it starts a Python statement such as `trace = 1` or `trace(x)`.
COMMAND = re.compile(r"(eval|trace|profile|debug|help|quit|exit)(?:\s+(?![=\s])(.*))?", re.DOTALL)
WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\S)+""")


class Prompt:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.names.setdefault("debug", debug)
        self.definitions = Definitions(names)
        self.entry_numbers = count(1)
        self.last_failed: Value | None = None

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
                file = f"<prompt {next(self.entry_numbers)}>"
                # The debugger looks for a template's source where tracebacks do.
                linecache.cache[file] = len(entry), None, f"{entry}\n".splitlines(keepends=True), file
                for node in ast.parse(entry).body:
                    self._statement(node, file)
        except BrokenPipeError:
            raise
        except Exception as error:
            chain = error.chain if isinstance(error, TemplateError) else ()
            report(describe(error, entry, self.names), chain)

    def _command(self, name: str, rest: str) -> None:
        if name in ("quit", "exit"):
            raise SystemExit
        if name == "help" and rest not in COMMANDS:
            return print(self._help(rest))
        if name == "debug" and not rest and self.last_failed is not None:
            from ..debugger.shell import Shell

            return Shell(self.last_failed, self.names).run("continue")
        if name == "help":
            name, rest = rest, "--help"
        command = COMMANDS[name]
        parser = Parser(prog=name, usage="%(prog)s [options] EXPR", description=command.purpose)
        command.add_options(parser)
        with suppress(SystemExit):  # after --help
            options, expression = parser.parse_known_args(_split(rest), Namespace(chain=True))
            if strays := [word for word in expression if word.startswith("--")]:
                parser.error(f"unknown option {strays[0]}")
            with session(options, self.names):
                term = term_in(" ".join(expression), self.names)
                if not command.run(term, options, self.names):
                    self.last_failed = term

    def _help(self, name: str) -> str:
        if not name or name in ("help", "quit", "exit"):
            return f"{HELP}\n{index()}"
        names = vars(builtins) | self.names
        text = help_on(name, names[name]) if name in names else help_on_other_name(name)
        if not text:
            raise Mistake(unknown(name, names))
        return text

    def _statement(self, node: ast.stmt, file: str) -> None:
        if isinstance(node, ast.Expr):
            return self._show(node.value)
        statement = Statement(node, compile(ast.Module([node], []), file, "exec", dont_inherit=True))
        if name := name_defined(node):
            self.definitions.define({name: statement})
        else:
            exec(statement.code, self.names)

    def _show(self, expression: ast.expr) -> None:
        thing = python_value(expression, self.names)
        may_be_python = isinstance(expression, ast.Call | ast.Attribute | ast.Compare)
        if may_be_python and not isinstance(thing, Expression | type):  # such as `to_python(...)`
            if thing is not None:
                print(repr(thing) if isinstance(thing, str) else thing)
            return
        term = read(thing, self.names)
        try:
            print(shortened(value_of(term), "(eval EXPR prints it all)"))
        except TemplateError:
            self.last_failed = term
            raise


def _split(text: str) -> list[str]:
    """Splits a command into words. Quotes are removed from an option's value, and kept in the expression."""
    words: list[str] = []
    for word in WORD.findall(text):
        if words[-2:-1] == ["--filter"] and words[-1].count("[") > words[-1].count("]"):
            words[-1] += f" {word}"  # a pattern goes on to its closing bracket
        else:
            words.append(word)
    takes_text = ("--filter", "--html", "--export", "--import")
    return [
        word.strip("'\"") if before in takes_text else word
        for before, word in zip(["", *words], words, strict=False)
    ]
