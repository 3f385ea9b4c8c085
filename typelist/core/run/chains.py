"""The chain of instantiations under an error.

It is read from the Python frames that the error passed through, so it costs nothing until something
goes wrong. The interpreter and compiled code both run a template in a function called `instantiate`,
which has its `definition` and its `key`. Compiled code also has `inlined_at`, for each of its lines.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from types import FrameType, TracebackType
from typing import Any

from ..display import BRIEF_WIDTH, application, brief
from ..errors import TemplateError
from ..terms import NAMED, Arguments, Term, Value
from .definitions import Definition, Metafunction, is_function
from .failed_cases import place_of
from .sources import is_in_library
from .substitution import open_parts

#: A long chain shows this many lines at each end.
INNERMOST_LINES = 7
OUTERMOST_LINES = 4
CALL_WIDTH = BRIEF_WIDTH + 40  # the arguments, and room for the name
MOST_REPEATS = 3  # a longer run of one template is shortened to its first and last calls
#: When one of these fails in the library's own code, the user's operation is named in its place.
CONDITIONS = ("if_", "not_", "and_", "or_", "case_")


class Link:
    """One instantiation in progress."""

    def __init__(self, definition: Metafunction, frame: FrameType, key: str = "key") -> None:
        self.definition = definition
        self.frame = frame
        self.key = key  # an expression for its arguments, in that frame

    def args(self) -> Arguments:
        variables = self.frame.f_locals
        return tuple(variables.get(self.key) or eval(self.key, self.frame.f_globals, variables))


def _link_in(frame: FrameType) -> Link | None:
    if frame.f_code.co_name != "instantiate":
        return None
    definition = frame.f_globals.get("definition") or frame.f_locals.get("definition")
    return Link(definition, frame) if isinstance(definition, Metafunction) else None


def _links(trace: TracebackType | None) -> Iterator[Link]:
    """The instantiations in a traceback, outermost first."""
    while trace is not None:
        frame = trace.tb_frame
        if link := _link_in(frame):
            yield link
        for definition, key in frame.f_globals.get("inlined_at", {}).get(trace.tb_lineno, ()):
            inner = Link(definition, frame, key)
            is_first_turn_of_loop = link and link.definition is definition and link.args() == inner.args()
            if not is_first_turn_of_loop:
                yield inner
        trace = trace.tb_next


def repeated_call(calls: Iterable[Any]) -> str | None:
    """An instantiation that is twice among these waiting calls, if any. A user's template is preferred."""
    seen: set[tuple[Metafunction, Arguments]] = set()
    repeated = []
    for link in filter(None, (_link_in(call.gi_frame) for call in calls)):
        call = link.definition, link.args()
        if call in seen and not link.definition.is_internal:
            repeated.append(call)
        seen.add(call)
    if not repeated:
        return None
    definition, args = min(repeated, key=lambda call: is_in_library(call[0].owner))
    return definition.show(args)


def explain(error: TemplateError, trace: TracebackType | None, expression: Value) -> None:
    """Give the error its chains, and its operation if it names none."""
    links = list(_links(trace))
    public = _public(links)
    if public and type(error) is TemplateError and _belongs_to(error, public[-1], links[-1]):
        error.operation = public[-1].definition.name
    error.chain = _chain(public, error, expression)
    error.full_chain = error.chain if len(public) == len(links) else _chain(links, error, expression)


def _public(links: list[Link]) -> list[Link]:
    """The links without the library's private helpers, and without its calls of its own operations."""
    public: list[Link] = []
    for link in links:
        is_own_use = public and is_in_library(link.definition.owner) and _calls_only_the_library(public[-1])
        if not link.definition.is_internal and not is_own_use:
            public.append(link)
    return public


def _calls_only_the_library(link: Link) -> bool:
    """Whether this is one of the library's operations, and it has no function of the user's to call.

    Such a function is either an argument, or inside one, as in a `generator`.
    """
    args = link.args()
    is_given_one = _takes_functions(link.definition) and any(map(is_function, args))
    is_holding_one = any(type(arg) is Term and _takes_functions(arg.head) for arg in args)
    return is_in_library(link.definition.owner) and not is_given_one and not is_holding_one


def _belongs_to(error: TemplateError, public: Link, innermost: Link) -> bool:
    """Whether the error should bear the name of the innermost template that users know."""
    if error.operation in (None, innermost.definition.name):
        return True
    if not is_in_library(innermost.definition.owner):
        return False
    # Inside a library operation, an error keeps its own name only if it came from a user's function.
    return error.operation in CONDITIONS or _calls_only_the_library(public)


def _takes_functions(head: object) -> bool:
    return isinstance(head, Definition) and head.signature.has_functions


def _chain(links: list[Link], error: TemplateError, expression: Value) -> tuple[str, ...]:
    def more(count: int) -> str:
        return f"... {'many' if error._has_lost_calls else format(count, ',')} more"

    entries = _without_repeats(links)[::-1]
    hidden = entries[INNERMOST_LINES:-OUTERMOST_LINES]
    shown = entries[:INNERMOST_LINES] + entries[INNERMOST_LINES:][-OUTERMOST_LINES:]
    names = _names_written([expression, *_bodies({link.definition for link, _ in shown})])
    callees = dict(pairwise(links))
    lines = [
        f"{more(repeats)} of {link.definition.name}" if repeats else _line(link, callees.get(link), names)
        for link, repeats in shown
    ]
    if hidden:
        lines.insert(INNERMOST_LINES, f"{more(sum(repeats or 1 for _, repeats in hidden))} instantiations")
    return *lines, f"while evaluating {brief(expression)}"


def _without_repeats(links: list[Link]) -> list[tuple[Link, int]]:
    """`(link, 0)` stands for one call, and `(link, count)` for the middle of a long recursion."""
    entries: list[tuple[Link, int]] = []
    for _, group in groupby(links, lambda link: link.definition):
        recursion = list(group)
        if len(recursion) > MOST_REPEATS:
            entries += [(recursion[0], 0), (recursion[1], len(recursion) - 2), (recursion[-1], 0)]
        else:
            entries += [(link, 0) for link in recursion]
    return entries


def _line(link: Link, callee: Link | None, names: dict[Value, str]) -> str:
    definition, args = link.definition, link.args()
    call = application(definition.name, definition.signature.as_shown(args), names)
    place = place_of(definition, args, (callee.definition, callee.args()) if callee else None)
    return f"in {call[:CALL_WIDTH]} at {place}"


def _bodies(definitions: set[Metafunction]) -> list[Value]:
    sources = [
        case.source for definition in definitions for case in definition.cases if case.body is not None
    ]
    return [body for source in sources for body in (source.body(), *source.local_bodies().values())]


def _names_written(terms: list[Value]) -> dict[Value, str]:
    """The names of derived classes in these expressions, by the list or other data that they stand for."""
    classes = [part.args[0] for part in open_parts(terms) if part.head is NAMED]
    return {cls.__result__: cls.__name__ for cls in classes if type(cls.__result__) is Term}
