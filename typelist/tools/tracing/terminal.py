"""Trees, tables and text, drawn by rich. They are plain text when piped, or under `NO_COLOR`."""

import io
import os
import sys
from typing import TextIO

from rich.console import Console
from rich.table import Table
from rich.text import Text
from rich.theme import Theme
from rich.tree import Tree

from .outlines import Facts, label

#: The style of each role that a piece of text may have. `page.css` has the same names.
STYLES = {
    "arguments": "none",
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
    top = Tree(Text.assemble(*label(root)), guide_style="dim")
    pending = [(top, root)]
    while pending:
        tree, facts = pending.pop()
        pending += [(tree.add(Text.assemble(*label(child))), child) for child in facts["children"]]
    return top


def table_of(cells: list[list[str]]) -> Table:
    """A column of names, and columns of figures. The first row has the headings."""
    headings, *rows = cells
    table = Table(box=None, pad_edge=False)
    table.add_column(headings[0], style="name", overflow="fold")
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


def _console(stream: TextIO) -> Console:
    return Console(
        file=stream,
        theme=Theme(STYLES),
        force_terminal=stream.isatty() and not os.environ.get("NO_COLOR"),
        force_jupyter=False,
        width=None if stream.isatty() else UNWRAPPED,
    )


def _depth(tree: Tree) -> int:
    depth, level = 0, tree.children
    while level:
        depth, level = depth + 1, [child for branch in level for child in branch.children]
    return depth
