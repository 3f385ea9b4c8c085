"""`eval`, `trace` and `profile`: their options, and what they print."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..core.display import brief, source
from ..core.jit.evaluator import value_of
from ..core.pytypes.reading import read
from ..core.terms import Value
from .labels import counted
from .mistakes import Mistake
from .nodes import Node
from .profiling import profile
from .tracing import trace
from .workspace import spelling

TERMINAL_DEPTH = 6
TERMINAL_NODES = 1000
PAGE_NODES = 10_000


class Command(NamedTuple):
    purpose: str
    add_options: Callable[[ArgumentParser], None]
    run: Callable[[Value, Namespace], None]  # an evaluation that fails raises its error, after any output


def _eval_options(parser: ArgumentParser) -> None:
    parser.add_argument("--source", action="store_true", help="spell the result as a type checker wants it")


def _eval(term: Value, options: Namespace) -> None:
    result = value_of(term)
    sys.stdout.writelines([source(result)] if options.source else spelling(result))
    print()


def _trace_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--depth", type=_count, metavar="N", help=f"show N levels (default: {TERMINAL_DEPTH}; in a page, 400)"
    )
    add("--filter", type=_pattern, metavar="REGEX", help="show only the templates whose names match")
    add("--internals", action="store_true", help="also show what the library's operations do inside")
    add(
        "--max-nodes",
        type=_count,
        metavar="N",
        help=f"show at most N calls (default: {TERMINAL_NODES:,}; in a page, {PAGE_NODES:,})",
    )
    add("--html", metavar="FILE", help="write one collapsible page that needs no other file")


def _trace(term: Value, options: Namespace) -> None:
    from . import terminal  # rich is slow to import

    with terminal.progress("Tracing"):
        root = trace(term)
    top = _without_echo(root, term)
    view = {"only": options.filter, "internals": options.internals}
    if options.html is not None:
        page = top.to_html(options.depth, max_nodes=_given(options.max_nodes, PAGE_NODES), **view)
        with _writing(options.html):
            Path(options.html).write_text(page, encoding="utf-8")
        print(f"wrote {options.html}")
    else:
        depth, max_nodes = _given(options.depth, TERMINAL_DEPTH), _given(options.max_nodes, TERMINAL_NODES)
        facts = top.to_data(depth, max_nodes=max_nodes, **view)
        terminal.show(terminal.tree_of(facts))
        if options.filter and not facts["children"] and not facts["omitted"]:
            print(f"no call below this matches {options.filter!r}")
        is_hiding = not options.internals and any(node.is_internal for node in root.walk())
        hint = "; --internals also shows those inside the library" if is_hiding else ""
        print(counted(root.instantiations, "instantiation") + hint)
    if root.error:
        raise root.error


def _without_echo(root: Node, term: Value) -> Node:
    """An expression that is one call would be shown twice, as the root and as its only child."""
    if len(root.children) != 1 or root.children[0]._definition is not term.head:
        return root
    root.children[0].error = root.error
    return root.children[0]


def _profile_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--top", type=_count, default=20, metavar="N", help="show the N slowest templates (default: 20)")
    add("--export", metavar="FILE", help="write a timeline in JSON, for Perfetto or speedscope")


def _profile(term: Value, options: Namespace) -> None:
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
        print(f"wrote {options.export}" + (f": the first {written:,} of {calls:,} calls" * (written < calls)))
    if report.error:
        raise report.error


COMMANDS = {
    "eval": Command("print the result of an expression", _eval_options, _eval),
    "trace": Command("show the tree of an expression's instantiations", _trace_options, _trace),
    "profile": Command("count and time an expression's templates", _profile_options, _profile),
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


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ArgumentTypeError(f"{text!r} is not a regular expression: {error}") from None
    return text
