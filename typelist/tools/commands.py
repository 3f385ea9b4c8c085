"""`eval`, `trace`, `profile` and `debug`: their options, and what they print."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..core.display import source, spelling, typed
from ..core.errors import TemplateError
from ..core.hints.reading import read
from ..core.jit.evaluator import value_of
from ..core.terms import Value
from .describing.call_patterns import CallPattern, call_pattern, declared_names
from .mistakes import Mistake, describe, report
from .trace_steps import Call
from .tracing.nodes import Node
from .tracing.outlines import counted
from .tracing.profiling import profile
from .tracing.recording import trace
from .workspace import term_in

TERMINAL_SIZES: dict[str, Any] = {"depth": 6, "max_nodes": 1000}


class Command(NamedTuple):
    purpose: str
    add_options: Callable[[ArgumentParser], None]
    #: Its last argument is the session's names. If the evaluation fails, it prints what it can and raises.
    show: Callable[[Value, Namespace, dict[str, Any]], None]

    def run(self, term: Value, options: Namespace, names: dict[str, Any]) -> bool:
        """Whether the evaluation had a result. If not, its error is reported."""
        try:
            self.show(term, options, names)
        except TemplateError as error:
            chain = error.full_chain if options.internals else error.chain if options.chain else ()
            report(describe(error, "", names), chain)
            return False
        return True


def _eval_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--source", action="store_true", help="spell the result as a type checker wants it")
    add("--internals", action="store_true", help="follow an error with all the calls that led to it")


def _eval(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    result = value_of(term)
    sys.stdout.writelines([source(result)] if options.source else spelling(result))
    print()


def _trace_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--depth", type=_count, metavar="N", help="show N levels (default: 6; in a page, 400)")
    add("--max-nodes", type=_count, metavar="N", help="show N rows (default: 1,000; in a page, 10,000)")
    add("--filter", metavar="PATTERN", help="show only the calls that match head[_], or a regex for names")
    add("--branches", action="store_true", help="also show which way each if_, switch_ and match_ went")
    add("--internals", action="store_true", help="also show what the library's operations do inside")
    add("--html", metavar="FILE", help="write one page to fold and to step through")


def _trace(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .tracing import terminal

    view = {"only": options.filter and _filter(options.filter, names), "internals": options.internals}
    view |= {name: size for name in TERMINAL_SIZES if (size := getattr(options, name)) is not None}
    with terminal.progress("Tracing"):
        root = trace(term)
    top = _top_node(root, term)
    if options.html is not None:
        with _writing(options.html):
            Path(options.html).write_text(top.to_html(**view), encoding="utf-8")
        print(f"wrote {options.html}")
    else:
        facts = top.to_data(**TERMINAL_SIZES | view, branches=options.branches)
        terminal.show(terminal.tree_of(facts))
        if options.filter and not facts["children"] and not facts["omitted"]:
            print(f"no call below this matches {options.filter!r}")
        is_hiding = not options.internals and any(node.is_internal for node in root.walk())
        hint = "; --internals also shows those inside the library" if is_hiding else ""
        print(counted(root.instantiations, "instantiation") + hint)
    if root.error:
        raise root.error


def _filter(text: str, names: dict[str, Any]) -> CallPattern | str:
    """A known name with a subscript is a pattern, and anything else a regular expression."""
    names = declared_names() | names
    if (call := re.fullmatch(r"\s*(\w+)[\w.]*\[(.*)\]\s*", text)) and (
        call[1] in names or "," in call[2] or call[2] == "_"
    ):
        try:
            return call_pattern(term_in(text, names))
        except TemplateError as error:
            raise Mistake(f"--filter: {error.message}") from None
    try:
        re.compile(text)
    except re.error as error:
        raise Mistake(f"--filter: {text!r} is not a regular expression: {error}") from None
    return text


def _top_node(root: Node, term: Value) -> Node:
    """The node to draw first. An expression that is one call would otherwise be shown twice."""
    match root._call.steps:
        case [Call() as call] if call.definition is term.head:
            call.error = root.error
            return Node(call)
    return root


def _profile_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--top", type=_count, default=20, metavar="N", help="show the N slowest templates (default: 20)")
    add("--export", metavar="FILE", help="write a timeline in JSON, for Perfetto or speedscope")
    add("--internals", action="store_true", help="give rows to what the library's operations do inside")


def _profile(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .tracing import terminal

    with terminal.progress("Profiling"):
        done = profile(term, internals=options.internals)
    print(typed(term), "failed" if done.error else f"= {typed(read(done.result))}")
    terminal.show(done._table(options.top))
    if len(done.rows) > options.top:
        print(f"... and {len(done.rows) - options.top:,} more; --top shows them")
    print(done._totals())
    if options.export is not None:
        with _writing(options.export):
            written = done.export(options.export)
        calls = done._calls
        print(f"wrote {options.export}" + (f": {written:,} of the {calls:,} calls" * (written < calls)))
    if done.error:
        raise done.error


def _debug_options(parser: ArgumentParser) -> None:
    parser.add_argument("--internals", action="store_true", help="also step inside the library's operations")


def _debug(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .debugger.shell import Shell

    Shell(term, names, options.internals).run()


COMMANDS = {
    "eval": Command("print the result of an expression", _eval_options, _eval),
    "trace": Command("show the tree of an expression's instantiations", _trace_options, _trace),
    "profile": Command("count and time an expression's templates", _profile_options, _profile),
    "debug": Command("step through an expression, forwards and backwards", _debug_options, _debug),
}


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from None


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a whole number that is not negative, got {text!r}")
    return int(text)
