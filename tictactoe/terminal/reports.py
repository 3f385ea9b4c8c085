"""Tables, facts and progress, for the commands that report: `explain` and `match`.

On a terminal rich draws them. When output is piped, under `NO_COLOR`, or where rich is not
installed, they are plain text and nothing is imported.
"""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TextIO

NOTHING = "-"
_GAP = "  "
_QUIET_SECONDS = 0.5  # a shorter run shows no progress
_REFRESH_SECONDS = 0.1


def listed(items: Iterable[object]) -> str:
    """Items in a row, for a table's cell or a fact."""
    return " ".join(map(str, items)) or NOTHING


def print_facts(facts: Mapping[str, object]) -> None:
    """A line for each fact, with the values aligned."""
    width = max(map(len, facts)) + len(":")
    for name, value in facts.items():
        print(f"{name + ':':<{width}} {_text(value)}")


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]], chosen: int | None = None) -> None:
    """Columns of integers are set to the right. The row at index `chosen` stands out on a terminal."""
    is_numeric = [all(isinstance(row[column], int) for row in rows) for column in range(len(headings))]
    texts = [[_text(cell) for cell in row] for row in rows]
    if _can_draw(sys.stdout):
        _draw_table(headings, texts, is_numeric, chosen)
        return
    widths = [max(map(len, column)) for column in zip(headings, *texts, strict=True)]
    for row in headings, *texts:
        cells = zip(row, widths, is_numeric, strict=True)
        print(_GAP.join(text.rjust(n) if right else text.ljust(n) for text, n, right in cells).rstrip())


def print_candidates(headings: Sequence[str], rows: Sequence[Sequence[object]], chosen: int) -> None:
    """A table with `>` before the row at index `chosen`, and an empty line after it."""
    marked = [(">" if index == chosen else "", *row) for index, row in enumerate(rows)]
    print_table(["", *headings], marked, chosen)
    print()


@contextmanager
def progress(label: str, total: int, done: Callable[[], int]) -> Iterator[None]:
    """Show `done()` out of `total` on standard error, if that is a terminal, until the block ends.

    Another thread does the asking, so the block can be one long evaluation.
    """
    finished = threading.Event()
    display = _bar if _can_draw(sys.stderr) else _counter

    def watch() -> None:
        if not finished.wait(_QUIET_SECONDS):
            with display(label, total) as show:
                while not finished.wait(_REFRESH_SECONDS):
                    show(done())

    watcher = threading.Thread(target=watch, daemon=True)
    if _is_terminal(sys.stderr):
        watcher.start()
    try:
        yield
    finally:
        finished.set()
        if watcher.is_alive():
            watcher.join()


def _text(value: object) -> str:
    return f"{value:,}" if type(value) is int else str(value)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def _can_draw(stream: TextIO | None) -> bool:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return _is_terminal(stream) and not is_plain and find_spec("rich") is not None


def _draw_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], is_numeric: Sequence[bool], chosen: int | None
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading, right in zip(headings, is_numeric, strict=True):
        table.add_column(heading, justify="right" if right else "left", overflow="fold")
    for index, row in enumerate(rows):
        table.add_row(*row, style="bold green" if index == chosen else None)
    Console(markup=False, highlight=False, emoji=False).print(table)


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


@contextmanager
def _counter(label: str, total: int) -> Iterator[Callable[[int], None]]:
    width = len(f"{label} {total}/{total}")
    try:
        yield lambda done: print(f"\r{label} {done}/{total}", end="", file=sys.stderr, flush=True)
    finally:
        print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
