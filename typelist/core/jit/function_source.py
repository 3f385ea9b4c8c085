"""Writing the source of one Python function, and never writing the same computation twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MOST_INDENT = 90  # Python's own limit is 100
MOST_LINES = 10_000

#: Templates that are being inlined, outermost first, each with an expression for its arguments.
Inlining = tuple[tuple[Any, str], ...]


class TooLarge(Exception):
    """The body is beyond what Python compiles well. It stays in the interpreter."""


class Writer:
    def __init__(self, template: Any, namespace: dict[str, Any], *, is_deep: bool) -> None:
        self.template = template  # whose function this is; None for that of a placeholder expression
        self.lines = [""]  # the first is for the `def`
        self.is_deep = is_deep  # it yields its calls, for `recursion.finish`
        self.namespace = namespace
        self.indent = 1
        self.before_loop: int | None = None  # if the function is a loop, a line that is reserved before it
        self.variables = self.lasting_variables = 0
        self.constants: dict[object, str] = {}
        #: What the lines that always run before this one have established.
        self.known: dict[Any, Any] = {}
        self.inlining: Inlining = ()
        self.inlined_at: dict[int, Inlining] = {}

    def line(self, text: str) -> None:
        if self.indent > MOST_INDENT or len(self.lines) > MOST_LINES:
            raise TooLarge
        self.lines.append(" " * self.indent + text)
        if self.inlining:
            self.inlined_at[len(self.lines)] = self.inlining

    def reserve_line(self) -> int:
        """Leave a line blank, for what may turn out to be needed here."""
        self.line("")
        return len(self.lines) - 1

    def fill(self, line: int, text: str, *, also: bool = False) -> None:
        """Write a line that was reserved, in place of what it has or `also`."""
        old = self.lines[line].lstrip()
        self.lines[line] = self.lines[line].removesuffix(old) + (f"{old}; {text}" if old and also else text)

    @contextmanager
    def inside(self, inlining: Inlining) -> Iterator[None]:
        """An error in the lines of this block is one of these inlined templates."""
        enclosing, self.inlining = self.inlining, inlining
        yield
        self.inlining = enclosing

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

    def lasting_variable(self) -> str:
        """A name that no later block uses again."""
        self.lasting_variables += 1
        return f"w{self.lasting_variables}"

    def assign(self, expression: str) -> str:
        """A name that holds the expression."""
        if expression.isidentifier():
            return expression
        if expression not in self.known:
            self.known[expression] = self.variable()
            self.line(f"{self.known[expression]} = {expression}")
        name: str = self.known[expression]
        return name

    def learn(self, *tests: str) -> None:
        """Note that these tests pass from here on."""
        self.known.update(dict.fromkeys([("passes", test) for test in tests], True))

    def knows(self, test: str) -> bool:
        return ("passes", test) in self.known

    def constant(self, value: object) -> str:
        """A global name that holds the object."""
        key = (value,) if type(value) is int else id(value)
        name = self.constants.setdefault(key, f"c{len(self.constants)}")
        self.namespace[name] = value
        return name

    def function(self) -> Any:
        name, parameters = ("instantiate", "key") if self.template else ("function", "closure, args")
        self.lines[0] = f"def {name}({parameters}, room):"
        self.namespace.update(definition=self.template, inlined_at=self.inlined_at)
        try:
            # `exec` takes the text, since the first call of `compile` costs a millisecond.
            exec("\n".join(self.lines), self.namespace)
        except (SyntaxError, MemoryError) as error:  # the parser's ways to say "nested too deep"
            raise TooLarge from error
        # A function that its own globals hold is a cycle, which a unit could not free at once.
        return self.namespace[name] if self.template else self.namespace.pop(name)
