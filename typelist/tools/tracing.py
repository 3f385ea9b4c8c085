"""Recording an evaluation as a tree."""

from __future__ import annotations

import sys

from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.lowering import Lambda
from ..core.run.sources import is_in_library
from ..core.terms import CLOSURE, Arguments, Value, is_term
from .nodes import Node
from .watching import APPLY, Watcher, is_attempt, read_expression


def trace(expression: object, *, max_nodes: int = 500_000) -> Node:
    """Evaluates an expression afresh, and gives the tree of its calls.

    An expression that fails gives its tree up to the failure, with the `error` at the root. A tree that
    outgrows `max_nodes` loses its deepest levels. `limits` applies as it does to `evaluate`.

    >>> from typelist.tools import trace
    >>> for node in trace(plus[last[[1, 2]], last[[1, 2]]]).children:
    ...     print(repr(node), node.from_memo)
    <Node last[[1, 2]] = 2> False
    <Node last[[1, 2]] = 2> True
    <Node plus[2, 2] = 4> False
    """
    if max_nodes < 1:
        raise ValueError(f"trace: max_nodes must be at least 1, got {max_nodes!r}")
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
        self.hidden_functions: dict[Lambda, bool] = {}

    def enter(self, definition: Definition, args: Arguments) -> None:
        self.depth += 1
        self.calls += 1
        if self.depth <= self.deepest:
            self._keep(self._node(definition, args))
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

    def _node(self, definition: Definition, args: Arguments) -> Node:
        """A node that knows whether it, and the calls that its body makes, are the library's own business."""
        node, parent = Node(definition, args), self.path[-1]
        for arg in args:
            if is_term(arg, CLOSURE):  # a function is first seen in the body that wrote it
                self.hidden_functions.setdefault(arg.args[0], parent._hides_calls)
        if definition is APPLY or is_attempt(definition, args):
            node.is_internal = node._hides_calls = self.hidden_functions[args[0].args[0]]
        elif is_in_library(definition.owner):
            is_private = definition.name.startswith("_")
            node.is_internal = is_private or (parent._hides_calls and not self.is_applying)
            # Whoever traces `length[L]` itself wants to see its body, and its recursion.
            is_subject = self.depth == 1 or (parent._definition is definition and not parent._hides_calls)
            node._hides_calls = is_private or not is_subject
        return node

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
