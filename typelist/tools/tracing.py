"""Recording an evaluation as a tree."""

from __future__ import annotations

import sys

from ..core.definitions import Case, Definition, Metafunction
from ..core.terms import Arguments, Value
from .nodes import Node
from .watching import APPLY, Watcher, read_expression


def trace(expression: object, *, max_nodes: int = 500_000) -> Node:
    """Evaluates an expression afresh, and gives the tree of its calls.

    An expression that fails gives its tree up to the failure, with the `error` at the root. A tree that
    outgrows `max_nodes` loses its deepest levels. `limits` applies as it does to `evaluate`.

    >>> from typelist.tools import trace
    >>> for node in trace(plus[last[[1, 2]], last[[1, 2]]]).children:
    ...     print(node, node.from_memo)
    <Node last[[1, 2]] = 2> False
    <Node last[[1, 2]] = 2> True
    <Node plus[2, 2] = 4> False
    """
    term = read_expression(expression, sys._getframe(1).f_globals)
    root = Node(None, (term,))
    tracer = _Tracer(root, max_nodes)
    root._result, root.error = tracer.watch(term)
    root._calls, root.instantiations = tracer.calls, tracer.instantiations
    return root


class _Tracer(Watcher):
    def __init__(self, root: Node, max_nodes: int) -> None:
        super().__init__()
        self.path = [root]  # the calls in progress, but for those that are too deep to keep
        self.depth = 0
        self.levels = [[root]]
        self.deepest = sys.maxsize
        self.room = max_nodes - 1
        self.calls = self.instantiations = 0

    def enter(self, definition: Definition, args: Arguments) -> None:
        self.depth += 1
        self.calls += 1
        if self.depth <= self.deepest:
            self._keep(Node(definition, args, self._is_internal(definition)))
        if definition is APPLY or isinstance(definition, Metafunction):
            self.instantiations += 1

    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        self.instantiations -= from_memo
        if self.depth == len(self.path) - 1:
            node = self.path.pop()
            node._result, node._case, node.from_memo = result, case, from_memo
            node._calls += self.calls
            node.instantiations += self.instantiations
        self.depth -= 1

    def _is_internal(self, definition: Definition) -> bool:
        if not definition.owner.__module__.startswith("typelist."):
            return False
        return definition.name.startswith("_") or (self.path[-1].is_internal and not self.is_applying)

    def _keep(self, node: Node) -> None:
        node._calls, node.instantiations = -self.calls, -self.instantiations  # `leave` adds the totals
        self.path[-1].children.append(node)
        self.path.append(node)
        if self.depth == len(self.levels):
            self.levels.append([])
        self.levels[self.depth].append(node)
        self.room -= 1
        if self.room < 0:
            self._drop_deepest_level()

    def _drop_deepest_level(self) -> None:
        self.room += len(self.levels.pop())
        self.deepest = len(self.levels) - 1
        del self.path[len(self.levels) :]
        for node in self.levels[-1]:
            node.children.clear()
