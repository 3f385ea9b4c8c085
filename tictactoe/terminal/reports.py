"""Tables, facts and a progress bar for `explain` and `match`, drawn by rich."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence

from rich.console import Console
from rich.live import Live
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

_PIPE_WIDTH = 1_000_000  # piped output is never wrapped


def listed(items: Iterable[object]) -> str:
    """The items with spaces between them, or `-` if there are none."""
    return " ".join(map(str, items)) or "-"


def print_facts(facts: Mapping[str, object]) -> None:
    """A line for each fact, with the values aligned."""
    table = Table.grid(padding=(0, 1))
    for name, value in facts.items():
        table.add_row(f"{name}:", _text(value))
    _print(table)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]], chosen: int | None = None) -> None:
    """Columns of integers are aligned to the right. The row at index `chosen` is green on a terminal."""
    table = Table(box=None, pad_edge=False, header_style="cyan")
    for column, heading in enumerate(headings):
        is_numeric = all(isinstance(row[column], int) for row in rows)
        table.add_column(heading, justify="right" if is_numeric else "left", overflow="fold")
    for index, row in enumerate(rows):
        table.add_row(*map(_text, row), style="green" if index == chosen else None)
    _print(table)


def print_candidates(headings: Sequence[str], rows: Sequence[Sequence[object]], chosen: int) -> None:
    """A table with `>` before the row at index `chosen`, and an empty line after it."""
    marked = [(">" if index == chosen else "", *row) for index, row in enumerate(rows)]
    print_table(["", *headings], marked, chosen)
    print()


def progress(label: str, total: int, done: Callable[[], int]) -> Live:
    """A context manager that shows `done()` out of `total` on standard error, if that is a terminal.

    rich calls `done` from a thread of its own, so the block can be one long evaluation.
    """
    bar = Progress(label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    task = bar.add_task(label, total=total)

    def updated() -> Progress:
        bar.update(task, completed=done())
        return bar

    return Live(get_renderable=updated, console=Console(stderr=True), transient=True)


def _text(value: object) -> str:
    return f"{value:,}" if type(value) is int else str(value)


def _print(table: Table) -> None:
    is_terminal = sys.stdout is not None and sys.stdout.isatty()
    console = Console(width=None if is_terminal else _PIPE_WIDTH, markup=False, emoji=False)
    with console.capture() as drawn:
        console.print(table)
    for line in drawn.get().splitlines():
        print(line.rstrip())  # rich pads the last column
