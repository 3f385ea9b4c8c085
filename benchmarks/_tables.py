"""The benchmarks' tables."""

from collections.abc import Iterable, Sequence

_WIDTH = 200  # so that no figure is cut short in a narrow terminal or a pipe


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A column of labels, then columns of figures. Read any peak memory first: this loads rich."""
    from rich.console import Console
    from rich.table import Column, Table

    label, *figures = headings
    table = Table(label, *[Column(heading, justify="right") for heading in figures], box=None)
    for row in rows:
        table.add_row(*row)
    Console(width=_WIDTH, markup=False).print(table)
