"""Running a program one top-level statement at a time, with the value or the error of each."""

import __future__

import ast
import linecache
import re
import sys
import traceback
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from typing_extensions import is_typeddict

import typelist
from typelist import TemplateError
from typelist.core.declare.expressions import Expression, Named, boxed
from typelist.core.display import SCREEN_WIDTH, shortened
from typelist.core.hints.aliases import is_alias
from typelist.core.hints.reading import read
from typelist.core.jit.evaluator import value_of
from typelist.core.run.substitution import variables_in
from typelist.tools import Node, trace
from typelist.tools.mistakes import describe

#: A message to the page, as JSON data.
Event = dict[str, Any]

#: What these are called or subscripted with is the expression to trace.
EVALUATORS = ("evaluate", "to_python", "Eval", "trace")
#: A file that defines all these is offered as a game. If it lacks another, the game's loader says so.
GAME_NAMES = ("start", "acts", "after")
#: The folder that holds the library. It is cut from the paths in messages.
_PACKAGES = typelist.__file__.removesuffix("typelist/__init__.py")


class Program:
    def __init__(self, file: str, source: str) -> None:
        self.file, self.source = file, source
        self.module = ModuleType("__main__")
        self.module.__file__ = file
        self.names = vars(self.module)
        self.statements: list[ast.stmt] = []
        self.future_flags = 0
        # Messages and traces look for a template's source where tracebacks do.
        linecache.cache[file] = len(source), None, f"{source}\n".splitlines(keepends=True), file

    def run(self) -> Iterator[Event]:
        """An error ends the program, unless its statement defines nothing that later ones could need."""
        try:
            self._begin()
        except (SyntaxError, ValueError) as error:
            yield self._error(error, None)
            return
        for index, statement in enumerate(self.statements):
            yield {"kind": "at", "line": statement.lineno}
            may_go_on = isinstance(statement, ast.Expr)
            try:
                thing = self._execute(statement)
                may_go_on = True
                result = self._result(index, thing)
            except SystemExit as error:
                if error.code:
                    yield self._error(error, statement)
                return
            except BaseException as error:
                can_trace = isinstance(error, TemplateError) and bool(error.chain)
                yield self._error(error, statement) | self._place(index, can_trace)
                if not may_go_on:
                    return
            else:
                if result:
                    yield result
        if all(name in self.names for name in GAME_NAMES):
            yield {"kind": "game"}

    def trace_page(self, index: int) -> str:
        """Run the statements before one, and give the trace of that one's result or error as HTML."""
        self._begin()
        for statement in self.statements[:index]:
            try:
                self._execute(statement)
            except Exception:
                if not isinstance(statement, ast.Expr):
                    raise
        statement = self.statements[index]
        written = _evaluated_in(statement)
        if written is None and isinstance(statement, ast.ClassDef):
            written = statement.bases[0]
        thing = self._execute(statement) if written is None else self._evaluate(written)
        return (thing if isinstance(thing, Node) else trace(boxed(read(thing, self.names)))).to_html()

    def _begin(self) -> None:
        tree = ast.parse(self.source, self.file)
        whole = compile(tree, self.file, "exec", dont_inherit=True)  # it finds errors that parsing does not
        self.future_flags = whole.co_flags & __future__.annotations.compiler_flag
        self.module.__doc__ = ast.get_docstring(tree, clean=False)
        self.statements = tree.body if self.module.__doc__ is None else tree.body[1:]
        sys.modules["__main__"] = self.module

    def _execute(self, statement: ast.stmt) -> object:
        """Gives an expression's object, or the object of the one name that the statement defines."""
        if isinstance(statement, ast.Expr):
            return self._evaluate(statement.value)
        module = ast.Module([statement], [])
        exec(compile(module, self.file, "exec", self.future_flags, dont_inherit=True), self.names)
        return self.names.get(_name_defined(statement))

    def _evaluate(self, expression: ast.expr) -> object:
        return eval(compile(ast.Expression(expression), self.file, "eval", dont_inherit=True), self.names)

    def _result(self, index: int, thing: object) -> Event | None:
        statement = self.statements[index]
        written = _evaluated_in(statement)
        is_bare, is_evaluated = isinstance(statement, ast.Expr), written is not None
        if written and is_typeddict(thing):  # its `repr` hides the fields, which the library's text shows
            thing = self._evaluate(written)
        if _is_type(statement, thing):
            try:
                term = read(thing, self.names)
                if not is_bare and variables_in((term,)):
                    return None
                return {"kind": "value", "text": shortened(value_of(term)), **self._place(index, True)}
            except TemplateError as error:
                if is_bare or len(error.chain) > 1:
                    raise
                # An alias may well be a function or a pattern, or quote a name that is defined later.
                return {
                    "kind": "note",
                    "text": f"no value here\n{error.message}",
                    **self._place(index, False),
                }
        if thing is None or not (is_bare or is_evaluated):
            return None
        text = repr(thing)
        text = text if len(text) <= SCREEN_WIDTH else f"{text[:SCREEN_WIDTH]} ..."
        return {"kind": "value", "text": text, **self._place(index, is_evaluated)}

    def _place(self, index: int, can_trace: bool) -> Event:
        statement = self.statements[index]
        first_line, *more = ast.unparse(statement).splitlines()
        label = _name_defined(statement) or first_line + " ..." * bool(more)
        line = statement.lineno if isinstance(statement, ast.ClassDef) else statement.end_lineno
        return {"line": line, "label": label, "statement": index if can_trace else None}

    def _error(self, error: BaseException, statement: ast.stmt | None) -> Event:
        """`cause_line` is where it went wrong, which may be in a template or a function that was called."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno or 1 for frame in frames if frame.filename == self.file]
        if isinstance(error, SyntaxError) and error.filename == self.file:
            lines.append(error.lineno or 1)
        if isinstance(error, TemplateError):
            lines += map(int, re.findall(rf"{re.escape(self.file)}:(\d+)", str(error))[:1])
        line = statement.lineno if statement else lines[-1] if lines else 1
        chain = error.chain if isinstance(error, TemplateError) and len(error.chain) > 1 else ()
        text = "\n  ".join([self._message(error, line), *chain]).replace(_PACKAGES, "")
        return {"kind": "error", "text": text, "line": line, "cause_line": lines[-1] if lines else line}

    def _message(self, error: BaseException, line: int) -> str:
        cause = error.__context__ if isinstance(error, TemplateError) else error
        if isinstance(cause, NameError) and cause.name in typelist.__all__:
            return f"unknown name {cause.name!r}; add: from typelist import {cause.name}"
        if isinstance(error, ModuleNotFoundError) and "mypy" in str(error.name).split("."):
            return "mypy needs native code, so it does not run in a browser"
        if isinstance(error, ModuleNotFoundError):
            return f"{error}: the browser has only typelist, tictactoe and most of the standard library"
        if isinstance(error, typelist.LimitError):
            return error.message
        return describe(error, linecache.getline(self.file, line), self.names)


def _name_defined(statement: ast.stmt) -> str:
    match statement:
        case ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    alias = getattr(statement, "name", None)  # of a `type` statement, which Python 3.11 lacks
    return alias.id if isinstance(alias, ast.Name) else ""


def _is_type(statement: ast.stmt, thing: object) -> bool:
    """Whether the thing is for the library to evaluate. A plain class or a template is no result."""
    if isinstance(thing, Expression) or (isinstance(thing, type) and issubclass(thing, Named)):
        return True
    if isinstance(thing, list):
        return any(isinstance(item, Expression) for item in thing) and not _evaluated_in(statement)
    if is_alias(thing):
        return not getattr(thing, "__type_params__", ())
    return isinstance(statement, ast.Expr) and hasattr(thing, "__origin__")  # such as list[inc[1]]


def _evaluated_in(statement: ast.stmt) -> ast.expr | None:
    """The `X` of a statement such as `print(to_python(X))`, `name = Eval[X]` or `X.value`."""
    node = getattr(statement, "value", None)
    while True:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *_]) if name in EVALUATORS:
                return first
            case ast.Subscript(ast.Name(name), inner) if name in EVALUATORS:
                return inner
            case ast.Attribute(ast.Subscript() as inner, "type" | "value"):
                return inner
            case ast.Call(args=[first, *_]) | ast.Compare(first):
                node = first
            case _:
                return None
