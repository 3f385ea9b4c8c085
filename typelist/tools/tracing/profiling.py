"""Counting and timing the calls of an evaluation, template by template."""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from time import perf_counter
from typing import Any

from ...core.declare.expressions import boxed
from ...core.display import typed
from ...core.errors import TemplateError
from ...core.hints.reading import read
from ...core.run.definitions import Definition
from ...core.run.interpreter import Interpreter
from ..trace_steps import Call
from ..watching import Watcher, read_expression
from .outlines import counted

#: A viewer cannot open a timeline of many more calls than this.
MOST_CALLS_EXPORTED = 200_000
#: Perfetto drops what is nested more deeply than this.
DEEPEST_EXPORTED = 512
#: From this depth on, a recursive call is drawn as part of the one before. That leaves room for its calls.
DEEPEST_RECURSION_EXPORTED = 400


@dataclass
class Row:
    """The work of one template. `own_seconds` leaves out the calls that it made; `total_seconds` does not.

    >>> from typelist.tools import profile
    >>> N = TypeVar("N")
    >>> class square(Template[N]):
    ...     type: times[N, N]
    >>> rows = {row.name: row for row in profile(plus[square[3], square[3]]).rows}
    >>> rows["square"].calls, rows["square"].from_memo, rows["times"].calls
    (2, 1, 1)
    """

    template: type
    name: str
    calls: int = 0
    from_memo: int = 0
    instantiations: int = 0
    own_seconds: float = 0.0
    total_seconds: float = 0.0


@dataclass
class Profile:
    """What `profile` gives: the `result` or the `error`, and `rows`, the greatest own time first.

    >>> from typelist.tools import profile
    >>> profile(head[[]]).error.message
    'head: expected a list with at least one item, got []'
    """

    result: Any
    error: TemplateError | None
    rows: list[Row]
    #: When each call began, with its template's name, and when each ended, with None.
    _timeline: list[tuple[float, str | None]] = field(repr=False)
    _calls: int = field(default=0, repr=False)  # with those that have no row

    @property
    def instantiations(self) -> int:
        return sum(row.instantiations for row in self.rows)

    @property
    def seconds(self) -> float:
        return sum(row.own_seconds for row in self.rows)

    def __str__(self) -> str:
        from .terminal import as_text, table_of  # rich is slow to import

        return as_text(table_of(self._cells()))

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """For IPython."""
        printer.text(f"{self}\n{self._summary()}")

    def _repr_html_(self) -> str:
        """For notebooks."""
        head, *body = ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in self._cells()]
        rows = "".join(f"<tr>{row}</tr>" for row in [head.replace("td>", "th>"), *body])
        return f"<table>{rows}</table><p>{escape(self._summary())}</p>"

    def _cells(self) -> list[list[str]]:
        """The headings, and then each row."""
        cells = [["template", "calls", "from memo", "instantiations", "own ms", "total ms"]]
        for row in self.rows:
            counts = [f"{count:,}" for count in (row.calls, row.from_memo, row.instantiations)]
            times = [f"{seconds * 1e3:,.3f}" for seconds in (row.own_seconds, row.total_seconds)]
            cells.append([row.name, *counts, *times])
        return cells

    def _totals(self) -> str:
        return f"{counted(self.instantiations, 'instantiation')} in {self.seconds * 1e3:,.1f} ms"

    def _summary(self) -> str:
        outcome = f"error: {self.error.message}" if self.error else f"result: {typed(read(self.result))}"
        return f"{self._totals()}; {outcome}"

    def export(self, path: str | os.PathLike[str]) -> int:
        """Writes a timeline in the Trace Event format, which Perfetto and speedscope open.

        It holds the first 200,000 calls, nested at most 512 deep: past 400 levels, a recursive call is
        drawn as part of the one before. The result is the number of calls written.
        """
        events = list(self._events())
        with open(path, "w", encoding="utf-8") as file:
            file.write(json.dumps({"traceEvents": events}, separators=(",", ":")))
        return len(events) // 2

    def _events(self) -> Iterator[dict[str, object]]:
        path = [("", 0)]  # each call in progress, with its depth. One that is not drawn has its caller's.
        in_progress = Counter[str]()
        for time, name in self._timeline:
            _, depth = path[-1]
            if name is None:
                phase, (name, _) = "E", path.pop()
            else:
                phase, deepest = "B", DEEPEST_RECURSION_EXPORTED if in_progress[name] else DEEPEST_EXPORTED
                path.append((name, depth + 1 if depth < deepest else depth))
            in_progress[name] += 1 if phase == "B" else -1
            if path[-1][1] != depth:
                microseconds = round((time - self._timeline[0][0]) * 1e6, 3)
                yield {"name": name, "ph": phase, "ts": microseconds, "pid": 1, "tid": 1}


def profile(expression: object, *, internals: bool = False) -> Profile:
    """Evaluates an expression afresh, and gives the counts and the time of each template.

    What the library's operations do for themselves counts as their own work, unless `internals` is set.
    The times are those of the interpreter while it is watched, so compare them only with each other.

    >>> from typelist.tools import profile
    >>> report = profile(for_[0, less[_, 100], inc])
    >>> report.result, {row.name: row.calls for row in report.rows}["inc"]
    (Literal[100], 100)
    """
    root = Call(None, (read_expression(expression, sys._getframe(1).f_globals),))
    profiler = _Profiler(root, internals)
    profiler.watch()
    rows = sorted(profiler.rows.values(), key=lambda row: -row.own_seconds)
    return Profile(boxed(root.result), root.error, rows, profiler.timeline, profiler.calls)


class _Profiler(Watcher):
    try_intrinsic = Interpreter.try_intrinsic  # as in `evaluate`, or `length` would look slower than it is
    # A profile keeps no branches or locals, so these hooks need not look for them.
    choose_branch, compute_local = Interpreter.choose_branch, Interpreter.compute_local
    fits = Interpreter.fits

    def __init__(self, root: Call, internals: bool) -> None:
        super().__init__(root)
        self.internals = internals
        self.rows: dict[Definition, Row] = {}
        self.row = Row(object, "")  # of the innermost call that is shown; this first one is never listed
        self.path: list[tuple[Row, float, int]] = []  # as each call in progress began: row, time, calls
        self.outermost: dict[Definition, Call] = {}  # in progress. Only it adds to the total of a recursion.
        self.timeline: list[tuple[float, str | None]] = []
        self.calls = 0

    def begin(self, call: Call) -> None:
        definition, now = call.definition, perf_counter()
        self.calls += 1
        self.path.append((self.row, now, self.calls))
        if self.calls <= MOST_CALLS_EXPORTED:
            self.timeline.append((now, definition.name))
        if not call.is_internal or self.internals:
            if definition not in self.rows:
                self.rows[definition] = Row(definition.owner, definition.name)
            self.row = self.rows[definition]
            self.outermost.setdefault(definition, call)

    def end(self, call: Call) -> None:
        row, now = self.row, perf_counter()
        self.row, started, number = self.path.pop()
        if number <= MOST_CALLS_EXPORTED:
            self.timeline.append((now, None))
        if call.function:
            row.instantiations += call.is_instantiation
        if not call.is_internal or self.internals:
            seconds = now - started
            row.calls += 1
            row.from_memo += call.from_memo
            row.own_seconds += seconds
            self.row.own_seconds -= seconds
            if self.outermost[call.definition] is call:
                del self.outermost[call.definition]
                row.total_seconds += seconds
