"""The chain of instantiations under an error.

It is read from the Python frames that the error passed through, so it costs nothing until something
goes wrong.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice
from types import FrameType, TracebackType
from typing import NamedTuple

from .definitions import Metafunction
from .display import BRIEF_WIDTH, application, brief
from .errors import TemplateError
from .interpreter import instantiate
from .terms import NAMED, Arguments, Term, Value, is_value
from .writer import FILE_NAME

INNERMOST_LINES = 7
OUTERMOST_LINES = 4
BRANCHES = ("if_", "not_", "and_", "or_", "case_")
MOST_REPEATS = 3
MOST_TERMS_SEARCHED = 10_000


class Link(NamedTuple):
    """One instantiation in progress."""

    definition: Metafunction
    frame: FrameType
    key: str  # an expression for its arguments, in that frame

    def args(self) -> Arguments:
        args: Arguments = eval(self.key, self.frame.f_globals, self.frame.f_locals)
        return args


def links(trace: TracebackType | None) -> Iterator[Link]:
    """The instantiations in a traceback, outermost first."""
    while trace is not None:
        frame = trace.tb_frame
        if frame.f_code is instantiate.__code__:
            yield Link(frame.f_locals["definition"], frame, "key")
        elif frame.f_code.co_filename == FILE_NAME:
            namespace = frame.f_globals
            if namespace["definition"] is not None:
                yield Link(namespace["definition"], frame, "key")
            if namespace["inlined_at"]:
                for definition, key in namespace["inlined_at"].get(trace.tb_lineno, ()):
                    yield Link(definition, frame, key)
        trace = trace.tb_next


def explain(error: TemplateError, trace: TracebackType | None, expression: Value) -> None:
    """Give the error its chain, and its operation if it names none."""
    entries = _without_repeats(links(trace))[::-1]
    if entries and type(error) is TemplateError and _is_about(error, entries[0][0].definition):
        # A failure in one of the library's helpers belongs to the operation that the user wrote.
        public = (link.definition.name for link, _ in entries if not link.definition.is_internal)
        error.operation = next(public, None)
    hidden = entries[INNERMOST_LINES:-OUTERMOST_LINES]
    shown = entries[:INNERMOST_LINES] + entries[INNERMOST_LINES:][-OUTERMOST_LINES:]
    written = _names_written([expression, *_bodies({link.definition for link, _ in shown})])
    lines = [_line(link, repeats, written) for link, repeats in shown]
    if hidden:
        lines.insert(
            INNERMOST_LINES, f"... {sum(repeats or 1 for _, repeats in hidden):,} more instantiations"
        )
    error.chain = (*lines, f"while evaluating {brief(expression)}")


def _is_about(error: TemplateError, innermost: Metafunction) -> bool:
    """Whether the template itself failed, or was given a predicate that has no truth."""
    module = innermost.owner.__module__
    if module == "typelist.integers":  # `factorial` fails under its own name, as `plus` does
        return True
    is_library = module.startswith("typelist.")
    return error.operation in (None, innermost.name) or (is_library and error.operation in BRANCHES)


def _without_repeats(chain: Iterator[Link]) -> list[tuple[Link, int]]:
    """Each link with 0, but for the middle of a long recursion: one of its links, with their number."""
    entries: list[tuple[Link, int]] = []
    for _, recursion in groupby(chain, lambda link: link.definition):
        ends: list[Link] = []
        count = 0
        for link in recursion:  # there may be millions, so only the ends are kept
            ends[MOST_REPEATS - 1 :] = [link]
            count += 1
        if count > MOST_REPEATS:
            entries += [(ends[0], 0), (ends[1], count - 2), (ends[-1], 0)]
        else:
            entries += [(link, 0) for link in ends]
    return entries


def _line(link: Link, repeats: int, names: dict[Value, str]) -> str:
    name = link.definition.name
    if repeats:
        return f"... {repeats:,} more of {name}"
    return (
        f"in {application(name, link.args(), names)[: BRIEF_WIDTH + 40]} at {link.definition.source.place()}"
    )


def _bodies(definitions: set[Metafunction]) -> list[Value]:
    return [
        case.source.body() for definition in definitions for case in definition.cases if case.body is not None
    ]


def _names_written(terms: list[Value]) -> dict[Value, str]:
    """The names of derived classes in these expressions, by the list or other data that they stand for."""
    names = {}
    for term in islice(terms, MOST_TERMS_SEARCHED):  # the list grows as it is read
        if is_value(term):
            continue
        if term.head is not NAMED:
            terms.extend(term.args)
        elif type(term.args[0].__result__) is Term:
            names[term.args[0].__result__] = term.args[0].__name__
    return names
