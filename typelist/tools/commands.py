"""`eval`, `trace`, `profile` and `debug`: their options, and what they print."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..core.display import brief, source
from ..core.errors import TemplateError
from ..core.jit.evaluator import value_of
from ..core.pytypes.reading import read
from ..core.spelling import spelling
from ..core.terms import Value
from .call_patterns import CallPattern, call_pattern, declared_names
from .labels import counted
from .mistakes import Mistake
from .nodes import Node
from .profiling import profile
from .tracing import trace
from .workspace import term_in

TERMINAL_DEPTH = 6
TERMINAL_NODES = 1000
PAGE_NODES = 10_000


class Command(NamedTuple):
    purpose: str
    add_options: Callable[[ArgumentParser], None]
    #: It also gets the names of the session. An evaluation that fails raises its error, after any output.
    run: Callable[[Value, Namespace, dict[str, Any]], None]


def _eval_options(parser: ArgumentParser) -> None:
    parser.add_argument("--source", action="store_true", help="spell the result as a type checker wants it")
    parser.add_argument(
        "--internals", action="store_true", help="follow an error with all the calls that led to it"
    )


def _eval(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    result = value_of(term)
    sys.stdout.writelines([source(result)] if options.source else spelling(result))
    print()


def _trace_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--depth", type=_count, metavar="N", help=f"show N levels (default: {TERMINAL_DEPTH}; in a page, 400)"
    )
    add(
        "--filter", metavar="PATTERN", help="show only the calls that match, as head[_], or a regex for names"
    )
    add("--branches", action="store_true", help="also show which way each if_ and switch_ went")
    add("--internals", action="store_true", help="also show what the library's operations do inside")
    add(
        "--max-nodes",
        type=_count,
        metavar="N",
        help=f"show at most N calls (default: {TERMINAL_NODES:,}; in a page, {PAGE_NODES:,})",
    )
    add("--html", metavar="FILE", help="write one page to fold and to step through")


def _trace(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from . import terminal  # rich is slow to import

    only = options.filter and _filter(options.filter, names)
    with terminal.progress("Tracing"):
        root = trace(term)
    top = _top_node(root, term)
    view: dict[str, Any] = {"only": only, "internals": options.internals}
    if options.html is not None:
        page = top.to_html(options.depth, max_nodes=_given(options.max_nodes, PAGE_NODES), **view)
        with _writing(options.html):
            Path(options.html).write_text(page, encoding="utf-8")
        print(f"wrote {options.html}")
    else:
        depth, max_nodes = _given(options.depth, TERMINAL_DEPTH), _given(options.max_nodes, TERMINAL_NODES)
        facts = top.to_data(depth, max_nodes=max_nodes, branches=options.branches, **view)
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
    if len(root._steps()) != 1 or not root.children or root.children[0]._definition is not term.head:
        return root
    root.children[0].error = root.error
    return root.children[0]


def _profile_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--top", type=_count, default=20, metavar="N", help="show the N slowest templates (default: 20)")
    add("--export", metavar="FILE", help="write a timeline in JSON, for Perfetto or speedscope")


def _profile(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from . import terminal

    with terminal.progress("Profiling"):
        report = profile(term)
    print(brief(term), "failed" if report.error else f"= {brief(read(report.result))}")
    terminal.show(report._table(options.top))
    if len(report.rows) > options.top:
        print(f"... and {len(report.rows) - options.top:,} more; --top shows them")
    print(f"{counted(report.instantiations, 'instantiation')} in {report.seconds * 1e3:,.1f} ms")
    if options.export is not None:
        with _writing(options.export):
            written = report.export(options.export)
        calls = sum(row.calls for row in report.rows)
        print(f"wrote {options.export}" + (f": {written:,} of the {calls:,} calls" * (written < calls)))
    if report.error:
        raise report.error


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


def _given(option: int | None, default: int) -> int:
    return default if option is None else option


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a whole number that is not negative, got {text!r}")
    return int(text)
