"""The text of a template, and where each piece of its lowered code was written.

Lowered code has no positions. So the body is lowered again, to learn which written term gave which code,
and each subscript in the text is read again, to learn which term it spells.
"""

import ast
import linecache
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ..display import brief
from ..errors import TemplateError
from ..hints.reading import Quotation
from ..locks import building
from ..recursion import Steps
from ..run.definitions import Case
from ..run.lowering import Lambda, Lowering, Scope, lower_body
from ..run.sources import Source
from ..run.substitution import parts_in, substitute
from ..terms import BRANCH, CLOSURE, QUOTED, SLOT, VARIABLE, Arguments, Term, Value, is_term

#: The start and the end of some part of a listing's text.
Span = tuple[int, int]

LISTINGS_KEPT = 500
FILES_KEPT = 20
#: A body that has no text, and has to be written out from its term, is cut to this many characters a line.
WRITTEN_OUT_WIDTH = 400


class Listing:
    """The statement of one case. If Python has not kept its text, it is written out from its terms.

    Code is given with the `slots` that it runs with, which tell what function it is in, if any.
    """

    def __init__(self, case: Case) -> None:
        self.source = case.source
        self.first_line: int | None = None
        self.docstring: Span = (0, 0)
        self.entry_lines: set[int] = set()  # those of `class` and of `type:`
        self._spans: dict[Value, list[Span]] = defaultdict(list)
        self._written: dict[Value, dict[Value, Value]] = {}  # by the body of a function, then by code
        self.text = ""
        with building, suppress(TemplateError):  # a faulty body is still listed, with nothing marked
            if found := _statement(case.source):
                self._read_text(*found)
            else:
                self._write_out()
            self._lower(case)

    def written(self, code: Value, slots: Arguments) -> Value:
        """The term that this code was made from, or else the code itself."""
        function = function_of(slots)
        return self._written.get(function and function.body, {}).get(code, code)

    def spans(self, code: Value, slots: Arguments, after: int = 0) -> list[Span]:
        """Each place where this code is written, from an offset on."""
        term = self.written(code, slots)
        spans = self._spans.get(term, [])
        if self.first_line is None:
            text = re.escape(brief(term, width=WRITTEN_OUT_WIDTH))
            spans = [found.span() for found in re.finditer(rf"(?<!\w){text}(?!\w)", self.text)]
        return sorted(span for span in spans if span[0] >= after)

    def line_of_case(self, branch: Term, fits: bool, slots: Arguments) -> int | None:
        """The line of a case of a `match_`; or, if it does not fit, of the `default_` that follows it."""
        offset = 0
        for code in [branch, branch.args[0]] if fits else [branch, branch.args[0], branch.args[2]]:
            if self.first_line is None or not (spans := self.spans(code, slots, offset)):
                return None
            start, end = spans[0]
            offset = start if code is branch else end
        return self.line_at(start)

    def line_at(self, offset: int) -> int:
        return (self.first_line or 1) + self.text.count("\n", 0, offset)

    def step_lines(self) -> set[int]:
        """The lines on which the body is entered, or some expression starts."""
        return self.entry_lines | {
            self.line_at(start) for spans in self._spans.values() for start, _ in spans
        }

    def captures(self, function: Lambda) -> dict[str, int]:
        """The variables that a function uses from around it, each with its slot."""
        pairs = self._written.get(function.body, {}).items()
        return {
            brief(term): code.args[0]
            for code, term in pairs
            if is_term(code, SLOT) and is_term(term, VARIABLE)
        }

    def _read_text(self, lines: list[str], statement: ast.ClassDef) -> None:
        self.first_line = statement.lineno
        lines = lines[statement.lineno - 1 : statement.end_lineno]
        self.text = "".join(lines).rstrip("\n")
        if ast.get_docstring(statement) is not None:
            self.docstring = _span(statement.body[0], lines, statement.lineno)
        annotated = [line for line in statement.body if isinstance(line, ast.AnnAssign)]
        self.entry_lines = {
            statement.lineno,
            *[it.lineno for it in annotated if ast.unparse(it.target) == "type"],
        }
        defaults = [getattr(it, "default_value", None) for it in getattr(statement, "type_params", ())]
        for expression in [*filter(None, defaults), *[line.annotation for line in annotated]]:
            start, end = _span(expression, lines, statement.lineno)
            for span, text in _parts(self.text[start:end], start):
                with suppress(TemplateError):
                    term = Quotation(text, self.source.namespace).term(self.source)
                    self._spans[_unquoted(term, self.source)].append(span)

    def _write_out(self) -> None:
        def text(term: Value) -> str:
            return brief(_unquoted(term, self.source), width=WRITTEN_OUT_WIDTH)

        start = "type: " if self.source.file else ""  # an expression on its own has no file
        local_lines = [f"{brief(name)}: {text(term)}" for name, term in self.source.local_bodies().items()]
        self.text = "\n".join([start + text(self.source.body()), *local_lines])

    def _lower(self, case: Case) -> None:
        recorders: list[_Recorder] = []

        def start(*arguments: Any) -> _Recorder:
            recorders.append(_Recorder(*arguments))
            return recorders[-1]

        lower_body(case.source, case.variables, start)
        recorder = recorders[-1]
        for scope, written in recorder.written.items():
            unquoted = {code: _unquoted(term, self.source) for code, term in written.items()}
            self._written[None if scope is recorder.root else recorder.bodies[scope]] = unquoted


listing_of = lru_cache(LISTINGS_KEPT)(Listing)


def function_of(slots: Arguments) -> Lambda | None:
    """The function that runs with these slots. Its first slot holds its own code."""
    return slots[0] if slots and type(slots[0]) is Lambda else None


class _Recorder(Lowering):
    """Keeps the term that each piece of code was made from. Slots are numbered anew in each scope."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.written: dict[Scope, dict[Value, Value]] = defaultdict(dict)
        self.bodies: dict[Scope, Value] = {}

    def lower(self, term: Value) -> Steps:
        code = self.bodies[self.scope] = yield super().lower(term)  # a scope's whole body is finished last
        self.written[self.scope].setdefault(code, term)
        if is_term(code, BRANCH) and code.args[3] == term.head.name == "match_":
            branch = code
            for case in (_unquoted(arg, self.source) for arg in term.args[1:]):
                if case.head.name == "case_":  # each is one branch, whose condition stands for its pattern
                    self.written[self.scope].setdefault(branch, case)
                    self.written[self.scope].setdefault(branch.args[0], case.args[0])
                    branch = branch.args[2]
        return code

    def function(self, term: Value) -> Steps:
        code = yield super().function(term)
        if not is_term(code, CLOSURE):  # it has no placeholder, so its code was moved out to this scope
            with suppress(TemplateError):
                yield self.lower(term)
        return code


def _unquoted(term: Value, source: Source | None) -> Value:
    """A term with what its forward references spell in their place."""
    meanings = {}
    for part in parts_in(term, lambda part: part.is_value or part.head is QUOTED):
        if is_term(part, QUOTED):
            with suppress(TemplateError):
                meanings[part] = part.args[0].term(source)
    return substitute(term, meanings) if meanings else term


def _statement(source: Source) -> tuple[list[str], ast.ClassDef] | None:
    """The lines of a template's file, and its class statement there."""
    line, lines = source.line(), linecache.getlines(source.file, source.namespace)
    for statement in _class_statements("".join(lines)) if line else ():
        if statement.name == source.owner.__name__ and statement.lineno == line:
            return lines, statement
    return None


@lru_cache(FILES_KEPT)
def _class_statements(text: str) -> list[ast.ClassDef]:
    try:
        return [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ClassDef)]
    except SyntaxError:  # the file has been edited since it was imported
        return []


def _parts(text: str, start: int) -> Iterator[tuple[Span, str]]:
    """An annotation and the expressions in it, each with its place, given that `text` is at `start`."""
    wrapped = f"({text}\n)"
    try:
        nodes: list[ast.AST] = [ast.parse(wrapped, mode="eval").body]
    except SyntaxError:
        return
    for node in nodes:  # the list grows as it is read
        first, last = _span(node, wrapped.splitlines(keepends=True))
        part, at = wrapped[first:last], start + first - len("(")
        match node:
            case ast.Constant(str()):  # a forward reference: with its quotes blanked, it is an expression
                quotes = part[-3:] if part.endswith(('"""', "'''")) else part[-1]
                yield from _parts(part.replace(quotes, " " * len(quotes)), at)
            case ast.Tuple(items):
                nodes += items
            case ast.List(items):
                yield (at, at + len(part)), part
                nodes += items
            case ast.BinOp(left, _, right):
                nodes += left, right
            case ast.Subscript() | ast.Name() | ast.Attribute() | ast.Constant() | ast.UnaryOp():
                yield (at, at + len(part)), part
                if isinstance(node, ast.Subscript) and not ast.unparse(node.value).endswith("Literal"):
                    nodes.append(node.slice)


def _span(node: Any, lines: list[str], first_line: int = 1) -> Span:
    def offset(line: int, column: int) -> int:
        before = lines[line - first_line].encode()[:column].decode()  # `ast` counts columns in bytes
        return sum(map(len, lines[: line - first_line])) + len(before)

    return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
