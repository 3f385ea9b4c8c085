"""Counting and timing the calls of an evaluation, template by template."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from time import perf_counter
from typing import TYPE_CHECKING, Any

from ..core.declare.expressions import boxed
from ..core.display import brief
from ..core.errors import TemplateError
from ..core.pytypes.reading import read
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.terms import Arguments, Value
from .labels import counted
from .watching import APPLY, Watcher, read_expression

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
    #: When each call began, with its template's name, and when each ended, with None.
    _timeline: list[tuple[float, str | None]] = field(repr=False)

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

    def _summary(self) -> str:
        outcome = f"error: {self.error.message}" if self.error else f"result: {brief(read(self.result))}"
        return f"{counted(self.instantiations, 'instantiation')} in {self.seconds * 1e3:,.1f} ms; {outcome}"

    def export(self, path: str | os.PathLike[str]) -> int:
        """Writes a timeline in the Trace Event format, which Perfetto and speedscope open.

        It holds the first 200,000 calls, nested at most 512 deep: past 400 levels, a recursive call is
        drawn as part of the one before. The result is the number of calls written.
        """
        events, names = [], []
        for seconds, name in self._timeline:
            if name is not None:
                names.append(name)
            phase, name = ("E", names.pop()) if name is None else ("B", name)
            events.append({"name": name, "ph": phase, "ts": round(seconds * 1e6, 3), "pid": 1, "tid": 1})
        with open(path, "w", encoding="utf-8") as file:
            file.write(json.dumps({"traceEvents": events}, separators=(",", ":")))
        return len(events) // 2

    def _table(self, top: int) -> Table:
        from .terminal import table_of

        return table_of(HEADINGS, [_cells(row) for row in self.rows[:top]])


def _cells(row: Row) -> list[str]:
    counts = [f"{count:,}" for count in (row.calls, row.from_memo, row.instantiations)]
    return [row.name, *counts, f"{row.own_seconds * 1e3:,.3f}", f"{row.total_seconds * 1e3:,.3f}"]


def profile(expression: object) -> Profile:
    """Evaluates an expression afresh, and gives the counts and the time of each template.

    The times are those of the interpreter while it is watched, so compare them only with each other.

    >>> from typelist.tools import profile
    >>> report = profile(for_[0, less[_, 100], inc])
    >>> report.result, {row.name: row.calls for row in report.rows}["inc"]
    (Literal[100], 100)
    """
    term = read_expression(expression, sys._getframe(1).f_globals)
    profiler = _Profiler()
    result, error = profiler.watch(term)
    rows = sorted((tally.row for tally in profiler.tallies.values()), key=lambda row: -row.own_seconds)
    return Profile(boxed(result), error, rows, profiler.timeline)


class _Tally:
    def __init__(self, definition: Definition) -> None:
        self.row = Row(definition.owner, definition.name)
        self.has_body = definition is APPLY or isinstance(definition, Metafunction)
        self.in_progress = 0  # a recursion adds to the total only once


class _Profiler(Watcher):
    uses_intrinsics = True  # as `evaluate` does, or `length` would look slower than it is

    def __init__(self) -> None:
        super().__init__()
        self.tallies: dict[Definition, _Tally] = {}
        self.path: list[tuple[_Tally, float, bool]] = []  # with its start, and whether it is on the timeline
        self.timeline: list[tuple[float, str | None]] = []
        self.calls_exported = self.depth_exported = 0
        self.started = self.last_event = perf_counter()

    def enter(self, definition: Definition, args: Arguments) -> None:
        now = self._charge_time()
        tally = self.tallies.get(definition) or self.tallies.setdefault(definition, _Tally(definition))
        tally.row.calls += 1
        deepest = DEEPEST_RECURSION_EXPORTED if tally.in_progress else DEEPEST_EXPORTED
        is_exported = self.calls_exported < MOST_CALLS_EXPORTED and self.depth_exported < deepest
        tally.in_progress += 1
        self.path.append((tally, now, is_exported))
        if is_exported:
            self.calls_exported += 1
            self.depth_exported += 1
            self.timeline.append((now - self.started, definition.name))

    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        now = self._charge_time()
        tally, started, is_exported = self.path.pop()
        tally.row.from_memo += from_memo
        tally.row.instantiations += tally.has_body and not from_memo
        tally.in_progress -= 1
        if not tally.in_progress:
            tally.row.total_seconds += now - started
        if is_exported:
            self.depth_exported -= 1
            self.timeline.append((now - self.started, None))

    def _charge_time(self) -> float:
        """Give the time since the last event to the innermost call."""
        now = perf_counter()
        if self.path:
            self.path[-1][0].row.own_seconds += now - self.last_event
        self.last_event = now
        return now
