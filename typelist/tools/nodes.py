"""The tree that `trace` gives, and the part of it that a reader asks for."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..core.declare.expressions import boxed
from ..core.display import application, brief
from ..core.errors import TemplateError
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.terms import Arguments, Value
from .page import DEEPEST, page_of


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

    __slots__ = (
        "_args",
        "_calls",
        "_case",
        "_definition",
        "_hides_calls",
        "_result",
        "children",
        "error",
        "from_memo",
        "instantiations",
        "is_internal",
    )

    def __init__(self, definition: Definition | None, args: Arguments) -> None:
        self._definition = definition
        self._args = args  # of the root, the expression alone
        self._result: Value | None = None
        self._case: Case | None = None
        self._calls = 0  # at any depth below, whether they were kept or not
        self.children: list[Node] = []
        self.error: TemplateError | None = None
        self.from_memo = False
        self.instantiations = 0
        self.is_internal = self._hides_calls = False

    @property
    def template(self) -> type | None:
        return self._definition.owner if self._definition else None

    @property
    def name(self) -> str:
        return self._definition.name if self._definition else ""

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(map(boxed, self._args)) if self._definition else ()

    @property
    def result(self) -> Any:
        return boxed(self._result)

    @property
    def failed(self) -> bool:
        return self._result is None

    @property
    def specialization(self) -> type | None:
        owner = self._case.source.owner if self._case else None
        return None if owner is self.template else owner

    def __repr__(self) -> str:
        return f"<Node {self._text()} {'failed' if self.failed else '= ' + brief(self._result)}>"

    def __str__(self) -> str:
        from .terminal import as_text, tree_of  # rich is slow to import

        return as_text(tree_of(self.to_data()))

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
        only: str | None = None,
        internals: bool = False,
        max_nodes: int = 10_000,
    ) -> dict[str, Any]:
        """The tree as dictionaries, lists and short texts, ready for JSON.

        `only` is a regular expression for the names to show. What is below a call that is not shown moves
        up in its place. The tree is filled level by level, to `depth` levels below this node or
        `max_nodes` nodes; in each, `"omitted"` counts the calls below it that these limits left out.
        """
        names = re.compile(only or "")

        def is_shown(node: Node) -> bool:
            return (internals or not node.is_internal) and names.search(node.name) is not None

        top = self._facts()
        pending = deque([(self, top, 0)])
        room = max_nodes - 1
        while pending:
            node, facts, level = pending.popleft()
            children, facts["omitted"] = node._shown_children(is_shown)
            shown = children[: max(room, 0)] if depth is None or level < depth else []
            room -= len(shown)
            facts["omitted"] += sum(child._calls + 1 for child in children[len(shown) :])
            for child in shown:
                facts["children"].append(child._facts())
                pending.append((child, facts["children"][-1], level + 1))
        return top

    def to_html(
        self,
        depth: int | None = None,
        *,
        only: str | None = None,
        internals: bool = False,
        max_nodes: int = 10_000,
    ) -> str:
        """What `to_data` gives, as one collapsible page that needs no other file."""
        depth = DEEPEST if depth is None else min(depth, DEEPEST)
        return page_of(self.to_data(depth, only=only, internals=internals, max_nodes=max_nodes))

    def _shown_children(self, is_shown: Callable[[Node], bool]) -> tuple[Sequence[Node], int]:
        """The nearest nodes below that are shown, and the number of calls that were too deep to keep."""
        children, lost = [], 0
        pending = [self]
        while pending:
            node = pending.pop()
            if node is not self and is_shown(node):
                children.append(node)
            elif node.children:
                pending.extend(reversed(node.children))
            else:
                lost += node._calls
        return children, lost

    def _text(self) -> str:
        return application(self.name, self._args) if self._definition else brief(self._args[0])

    def _facts(self) -> dict[str, Any]:
        source = self._definition.source if isinstance(self._definition, Metafunction) else None
        source = self._case.source if self._case else source
        return {
            "expression": self._text(),
            "template": self.name or None,
            "args": [brief(arg) for arg in self._args] if self._definition else [],
            "result": None if self.failed else brief(self._result),
            "error": self.error.message if self.error else None,
            "specialization": self.specialization.__name__ if self.specialization else None,
            "place": source.place() if source else None,
            "from_memo": self.from_memo,
            "is_internal": self.is_internal,
            "instantiations": self.instantiations,
            "omitted": 0,
            "children": [],
        }
