"""Writing the source of one Python function, and never writing the same computation twice."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

FILE_NAME = "<compiled by typelist>"
MOST_INDENT = 90  # Python's own limit is 100
MOST_LINES = 5000


class TooLarge(Exception):
    """The body is beyond what Python compiles well. It stays in the interpreter."""


class Writer:
    def __init__(self, header: str, namespace: dict[str, Any]) -> None:
        self.lines = [header]
        self.namespace = namespace
        self.indent = 1
        self.variables = 0
        self.constants: dict[int, str] = {}
        #: What the lines that always run before this one have established.
        self.known: dict[Any, Any] = {}
        #: The templates that are being inlined, with their arguments; and the same for each line.
        self.inlining: tuple[tuple[Any, str], ...] = ()
        self.inlined_at: dict[int, tuple[tuple[Any, str], ...]] = {}

    def line(self, text: str) -> None:
        if self.indent > MOST_INDENT or len(self.lines) > MOST_LINES:
            raise TooLarge
        self.lines.append(" " * self.indent + text)
        if self.inlining:
            self.inlined_at[len(self.lines)] = self.inlining

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(header)
        known, self.known = self.known, dict(self.known)
        variables = self.variables
        self.indent += 1
        yield
        self.indent -= 1
        self.known, self.variables = known, variables  # reusing names keeps frames small

    def variable(self) -> str:
        self.variables += 1
        return f"v{self.variables}"

    def assign(self, expression: str) -> str:
        """A name that holds the expression."""
        if expression.isidentifier():
            return expression
        if expression not in self.known:
            self.known[expression] = self.variable()
            self.line(f"{self.known[expression]} = {expression}")
        name: str = self.known[expression]
        return name

    def learn(self, fact: str) -> bool:
        """Note something that holds from here on. Gives whether it is news."""
        is_news = ("fact", fact) not in self.known
        self.known["fact", fact] = True
        return is_news

    def constant(self, value: object) -> str:
        """A global name that holds the object."""
        name = self.constants.setdefault(id(value), f"c{len(self.constants)}")
        self.namespace[name] = value
        return name

    def function(self) -> Any:
        self.namespace["inlined_at"] = self.inlined_at
        try:
            code = compile("\n".join(self.lines), FILE_NAME, "exec")
        except (SyntaxError, MemoryError) as error:  # the parser's ways to say "nested too deep"
            raise TooLarge from error
        exec(code, self.namespace)
        return self.namespace.pop("run")  # no cycle is left, so a unit frees it at once
