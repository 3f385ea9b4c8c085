"""Trees, tables and progress, drawn by rich. They are plain text when piped, or under `NO_COLOR`."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from rich.console import Console
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from .outlines import Facts, label

STYLES = {
    "name": "bold blue",
    "internal": "dim",
    "result": "green",
    "case": "magenta",
    "branch": "magenta",
    "local": "cyan",
    "memo": "yellow",
    "omitted": "dim",
    "failure": "bold red",
}
INDENT = 4
NARROWEST_LABEL = 40
UNWRAPPED = 1_000_000


def tree_of(root: Facts) -> Tree:
    top = Tree(_label(root), guide_style="dim")
    pending = [(top, root)]
    while pending:
        tree, facts = pending.pop()
        pending += [(tree.add(_label(child)), child) for child in facts["children"]]
    return top


def table_of(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """A column of names, and columns of figures."""
    table = Table(box=None, pad_edge=False)
    table.add_column(headings[0], style=STYLES["name"], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def show(drawing: Tree | Table | Text) -> None:
    console = _console(sys.stdout)
    if isinstance(drawing, Tree):  # rich leaves out a row whose indent fills the width
        console.width = max(console.width, INDENT * _depth(drawing) + NARROWEST_LABEL)
    console.print(drawing, soft_wrap=isinstance(drawing, Text))


def as_text(drawing: Tree | Table) -> str:
    text = io.StringIO()
    _console(text).print(drawing)
    return text.getvalue().rstrip("\n")


def progress(doing: str) -> AbstractContextManager[object]:
    """A spinner for a `with` block."""
    return _console(sys.stderr).status(doing) if _is_styled(sys.stderr) else nullcontext()


def _is_styled(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def _console(stream: TextIO) -> Console:
    return Console(
        file=stream,
        force_terminal=_is_styled(stream),
        force_jupyter=False,
        width=None if stream.isatty() else UNWRAPPED,
    )


def _label(facts: Facts) -> Text:
    return Text.assemble(*[(text, STYLES.get(role, "")) for text, role in label(facts)])


def _depth(tree: Tree) -> int:
    depth, level = 0, tree.children
    while level:
        depth, level = depth + 1, [child for branch in level for child in branch.children]
    return depth
