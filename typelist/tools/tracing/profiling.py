"""Counting and timing the calls of an evaluation, template by template."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from time import perf_counter
from types import GeneratorType
from typing import TYPE_CHECKING, Any

from ...core.declare.expressions import boxed
from ...core.display import typed
from ...core.errors import TemplateError
from ...core.hints.reading import read
from ...core.recursion import Steps
from ...core.run.definitions import Definition
from ...core.run.interpreter import Interpreter
from ..trace_steps import Call
from ..watching import Watcher, read_expression
from .outlines import counted

if TYPE_CHECKING:
    from rich.table import Table

#: A viewer cannot open a timeline of many more calls than this.
MOST_CALLS_EXPORTED = 200_000
#: Perfetto drops what is nested more deeply than this.
DEEPEST_EXPORTED = 512
#: From this depth on, a recursive call is drawn as part of the one before. That leaves room for its calls.
DEEPEST_RECURSION_EXPORTED = 400
HEADINGS = ("template", "calls", "from memo", "instantiations", "own ms", "total ms")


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
    #: "B" where a call began and "E" where it ended, each with its template's name and the time.
    _timeline: list[tuple[str, str, float]] = field(repr=False)
    _calls: int = field(repr=False)  # with those that have no row

    @property
    def instantiations(self) -> int:
        return sum(row.instantiations for row in self.rows)

    @property
    def seconds(self) -> float:
        return sum(row.own_seconds for row in self.rows)

    def __str__(self) -> str:
        from .terminal import as_text  # rich is slow to import

        return as_text(self._table(len(self.rows)))

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """For IPython."""
        printer.text(f"{self}\n{self._summary()}")

    def _repr_html_(self) -> str:
        """For notebooks."""

        def line(tag: str, cells: Sequence[str]) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

        body = "".join(line("td", _cells(row)) for row in self.rows)
        head = f"<thead>{line('th', HEADINGS)}</thead>"
        return f"<table>{head}<tbody>{body}</tbody></table><p>{escape(self._summary())}</p>"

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
        events = [
            {"name": name, "ph": phase, "ts": round(seconds * 1e6, 3), "pid": 1, "tid": 1}
            for phase, name, seconds in self._timeline
        ]
        with open(path, "w", encoding="utf-8") as file:
            file.write(json.dumps({"traceEvents": events}, separators=(",", ":")))
        return len(events) // 2

    def _table(self, top: int) -> Table:
        from .terminal import table_of

        return table_of(HEADINGS, [_cells(row) for row in self.rows[:top]])


def _cells(row: Row) -> list[str]:
    counts = [f"{count:,}" for count in (row.calls, row.from_memo, row.instantiations)]
    return [row.name, *counts, f"{row.own_seconds * 1e3:,.3f}", f"{row.total_seconds * 1e3:,.3f}"]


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
        self.shown_in_progress: set[Definition] = set()
        self.hidden_in_progress: set[Definition] = set()
        self.timeline: list[tuple[str, str, float]] = []
        self.calls = self.calls_exported = self.depth_exported = 0
        self.started = perf_counter()

    def follow(self, call: Call, room: int) -> Steps:
        definition, caller, callers_row = call.definition, self.current, self.row
        is_shown = self.internals or not call.is_internal
        if is_shown:
            self.row = self.rows.get(definition) or self._new_row(definition)
        in_progress = self.shown_in_progress if is_shown else self.hidden_in_progress
        is_recursive = definition in in_progress
        in_progress.add(definition)
        deepest = DEEPEST_RECURSION_EXPORTED if is_recursive else DEEPEST_EXPORTED
        is_exported = self.calls_exported < MOST_CALLS_EXPORTED and self.depth_exported < deepest
        row, self.current, started = self.row, call, perf_counter()
        self.calls += 1
        if is_exported:
            self.calls_exported += 1
            self.depth_exported += 1
            self.timeline.append(("B", definition.name, started - self.started))
        try:
            result = self.run_body(room)
            return (yield result) if type(result) is GeneratorType else result
        finally:
            ended, self.current, self.row = perf_counter(), caller, callers_row
            if call.function:
                row.instantiations += call.is_instantiation
            if is_shown:
                row.calls += 1
                row.from_memo += call.from_memo
                row.own_seconds += ended - started
                callers_row.own_seconds -= ended - started
            if not is_recursive:  # a recursion adds to the total only once
                in_progress.remove(definition)
                row.total_seconds += ended - started if is_shown else 0
            if is_exported:
                self.depth_exported -= 1
                self.timeline.append(("E", definition.name, ended - self.started))

    def _new_row(self, definition: Definition) -> Row:
        return self.rows.setdefault(definition, Row(definition.owner, definition.name))
