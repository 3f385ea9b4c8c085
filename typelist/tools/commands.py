"""`eval`, `trace`, `profile` and `debug`: their options, and what they print."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..core.display import source, spelling, typed
from ..core.errors import TemplateError
from ..core.hints.reading import read
from ..core.jit.evaluator import value_of
from ..core.run.resources.limits import limits
from ..core.terms import Value
from .describing.call_patterns import CallPattern, call_pattern, declared_names
from .mistakes import Mistake, describe, report
from .trace_steps import Call
from .tracing.nodes import Node
from .tracing.outlines import counted
from .tracing.profiling import profile
from .tracing.recording import trace
from .workspace import imported_names, term_in

TERMINAL_SIZES: dict[str, Any] = {"depth": 6, "max_nodes": 1000}
PROFILE_ROWS = 20
COMMON_OPTIONS = {
    "--chain": "follow an error with the calls that led to it",
    "--internals": "also show what the library's operations do inside",
}


class Command(NamedTuple):
    #: Its last argument is the session's names. If the evaluation fails, it prints what it can and raises.
    show: Callable[[Value, Namespace, dict[str, Any]], None]
    purpose: str
    #: Each option as its usage spells it, with its help. `N` is a count.
    options: dict[str, str]

    def add_options(self, parser: ArgumentParser) -> None:
        for usage, purpose in (self.options | COMMON_OPTIONS).items():
            flag, _, value = usage.partition(" ")
            if value:
                parser.add_argument(flag, metavar=value, type=_count if value == "N" else str, help=purpose)
            else:
                parser.add_argument(flag, action="store_true", help=purpose)
        add_session_options(parser, "more_modules")  # a second list, or argparse would overwrite the first

    def run(self, term: Value, options: Namespace, names: dict[str, Any]) -> bool:
        """Whether the evaluation had a result. If not, its error is reported."""
        try:
            self.show(term, options, names)
        except TemplateError as error:
            chain = error.full_chain if options.internals else error.chain if options.chain else ()
            report(describe(error, "", names), chain)
            return False
        return True


def add_session_options(parser: ArgumentParser, modules: str) -> None:
    """Adds the options that may stand before a command or after it."""
    add = partial(parser.add_argument, default=SUPPRESS)
    purpose = "bring in the public names of a module or a .py file; may be repeated"
    add("--import", dest=modules, action="append", metavar="MODULE", help=purpose)
    add("--steps", type=_limit, metavar="N", help="give up after N instantiations")
    add("--seconds", type=_limit, metavar="N", help="give up after N seconds; inf lifts a limit")
    add("--memory", type=_limit, metavar="MB", help="give up after growing by so many megabytes")


@contextmanager
def session(options: Namespace, names: dict[str, Any]) -> Iterator[None]:
    """Sets the limits that the options give, and adds their imports to `names`."""
    given = vars(options).get
    megabytes = given("memory")
    with limits(steps=given("steps"), seconds=given("seconds"), memory=megabytes and megabytes * 1e6):
        for module in [*given("modules", ()), *given("more_modules", ())]:
            names |= imported_names(module)
        yield


def _eval(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    result = value_of(term)
    sys.stdout.writelines([source(result)] if options.source else spelling(result))
    print()


def _trace(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .tracing import terminal

    view = {"only": options.filter and _filter(options.filter, names), "internals": options.internals}
    view |= {name: size for name in TERMINAL_SIZES if (size := getattr(options, name)) is not None}
    root = trace(term)
    top = _top_node(root, term)
    if options.html is not None:
        with _writing(options.html):
            Path(options.html).write_text(top.to_html(**view, uncut=options.uncut), encoding="utf-8")
        print(f"wrote {options.html}")
    else:
        facts = top.to_data(**TERMINAL_SIZES | view, branches=options.branches, uncut=options.uncut)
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


def _profile(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .tracing import terminal

    done = profile(term, internals=options.internals)
    print(typed(term), "failed" if done.error else f"= {typed(read(done.result))}")
    top = PROFILE_ROWS if options.top is None else options.top
    terminal.show(terminal.table_of(done._cells()[: 1 + top]))
    if len(done.rows) > top:
        print(f"... and {len(done.rows) - top:,} more; --top shows them")
    print(done._totals())
    if options.export is not None:
        with _writing(options.export):
            written, calls = done.export(options.export), done._calls
        print(f"wrote {options.export}" + (f": {written:,} of the {calls:,} calls" * (written < calls)))
    if done.error:
        raise done.error


def _debug(term: Value, options: Namespace, names: dict[str, Any]) -> None:
    from .debugger.shell import Shell

    Shell(term, names, options.internals).run()


_EVAL_OPTIONS = {"--source": "spell the result as a type checker wants it"}
_TRACE_OPTIONS = {
    "--depth N": "show N levels (default: 6; in a page, 400)",
    "--max-nodes N": "show N rows (default: 1,000; in a page, 10,000)",
    "--filter PATTERN": "show only the calls that match head[_], or a regex for names",
    "--branches": "also show which way each if_, switch_ and match_ went",
    "--uncut": "print long values whole, so that any call can be typed back in",
    "--html FILE": "write one page to fold and to step through",
}
_PROFILE_OPTIONS = {
    "--top N": f"show the N slowest templates (default: {PROFILE_ROWS})",
    "--export FILE": "write a timeline in JSON, for Perfetto or speedscope",
}
COMMANDS = {
    "eval": Command(_eval, "print the whole result of an expression", _EVAL_OPTIONS),
    "trace": Command(_trace, "show the tree of an expression's instantiations", _TRACE_OPTIONS),
    "profile": Command(_profile, "count and time an expression's templates", _PROFILE_OPTIONS),
    "debug": Command(_debug, "step through an expression, forwards and backwards", {}),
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


def _limit(text: str) -> float:
    with suppress(ValueError):
        if (number := float(text)) >= 0:
            return int(number) if number.is_integer() else number
    raise ArgumentTypeError(f"expected a number that is not negative, got {text!r}")
