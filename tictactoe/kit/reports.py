"""Tables, facts and a progress bar for `explain` and `match`, drawn by rich."""

import sys
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.live import Live
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from .explanations import Explanation

_PIPE_WIDTH = 1_000_000  # piped output is never wrapped


def print_explanation(explanation: Explanation, instantiations: float) -> None:
    """The candidates, with `>` before the chosen one; and the facts, which may have a count of their own."""
    facts, headings, rows, chosen = explanation
    if marked := [(">" if candidate == chosen else "", *row) for candidate, row in rows.items()]:
        print_table(["", *headings][: len(marked[0])], marked)
        print()
    table = Table.grid(padding=(0, 1))
    for name, value in {**facts, "Instantiations": facts.get("Instantiations", instantiations)}.items():
        table.add_row(f"{name}:", _text(value))
    _print(table)
    print()


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Columns of integers are aligned to the right. A row that starts with `>` is green on a terminal."""
    table = Table(box=None, pad_edge=False, header_style="cyan")
    for column, heading in enumerate(headings):
        is_numeric = all(isinstance(row[column], int) for row in rows)
        table.add_column(heading, justify="right" if is_numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_text, row), style="green" if row[0] == ">" else None)
    _print(table)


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
