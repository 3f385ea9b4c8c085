"""The tree that `trace` gives: the public view of its calls."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ...core.declare.expressions import boxed
from ...core.display import typed
from ..describing.frames import title
from ..trace_steps import Call
from .outlines import Outline

#: A notebook's file holds the page of each trace that it shows, so that page has fewer rows.
NOTEBOOK_NODES = 2000


class Node:
    """One call in a trace. The root stands for the whole expression, and has no `template`.

    `template` was applied to `args` and gave `result`, by the class `specialization` if one was chosen.
    `children` are the calls that it made, in order; one that is `from_memo` made none. `instantiations`
    counts the bodies that were run for it. `is_internal` marks what the library's operations do for
    themselves. A call that `failed` has no result, and the root has the `error`.

    >>> from typelist.tools import trace
    >>> [node] = trace(head[[1, 2]]).children
    >>> node.template is head, node.args, node.result, node.specialization.__name__
    (True, (type_list_n[Literal[1], Literal[2]],), Literal[1], '_head_of_cell')
    """

    def __init__(self, call: Call) -> None:
        self._call = call
        self.template = call.definition.owner if call.definition else None
        self.name = call.definition.name if call.definition else ""
        self.specialization, self.from_memo = call.specialization, call.from_memo
        self.instantiations, self.is_internal = call.instantiations, call.is_internal
        self.failed, self.error = call.result is None, call.error

    @cached_property
    def children(self) -> list[Node]:
        return [Node(call) for call in self._call.calls]

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(map(boxed, self._call.args)) if self.template else ()

    @property
    def result(self) -> Any:
        return boxed(self._call.result)

    def __repr__(self) -> str:
        outcome = "failed" if self.failed else f"= {typed(self._call.result)}"
        return f"<Node {title(self._call)} {outcome}>"

    def __str__(self) -> str:
        from .terminal import as_text, tree_of  # rich is slow to import

        return as_text(tree_of(self.to_data()))

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """For IPython."""
        printer.text(str(self) + (f"\nerror: {self.error.message}" if self.error else ""))

    def _repr_html_(self) -> str:
        """For notebooks."""
        from .page import embedded

        return embedded(self.to_html(max_nodes=NOTEBOOK_NODES))

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in the order in which they began."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))

    def find(self, template: object) -> Node | None:
        """The first call of a template, here or below. It is the one that did the work."""
        return next((node for node in self.walk() if node.template is template), None)

    def to_data(
        self,
        depth: int | None = 20,
        *,
        only: object = None,
        internals: bool = False,
        max_nodes: int = 10_000,
        branches: bool = False,
        uncut: bool = False,
    ) -> dict[str, Any]:
        """The tree as dictionaries, lists and texts, ready for JSON. Long values are cut, unless `uncut`.

        `only` picks the calls to show: a regular expression for their names, or a pattern such as
        `head[_]`. What is below a call that is not shown moves up in its place. The tree is filled level by
        level, to `depth` levels below this node or `max_nodes` nodes; in each, `"omitted"` counts the calls
        below it that these limits left out. `"kind"` is "call", "local", or with `branches`, "branch".
        """
        outline = Outline(only, sys._getframe(1).f_globals, internals, branches, uncut)
        return outline.of(self._call, depth, max_nodes)

    def to_html(
        self,
        depth: int | None = None,
        *,
        only: object = None,
        internals: bool = False,
        max_nodes: int = 10_000,
        uncut: bool = False,
    ) -> str:
        """The tree with its branches and its source, as one page to fold and to step through."""
        from .page import Page  # pygments is slow to import

        return Page(only, sys._getframe(1).f_globals, internals, uncut).html(self._call, depth, max_nodes)
