"""Recording an evaluation as a tree."""

import sys

from ..trace_steps import Branch, Call, Local
from ..watching import Watcher, read_expression
from .nodes import Node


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
    root = Call(None, (read_expression(expression, sys._getframe(1).f_globals),))
    tracer = _Tracer(root, max_nodes)
    tracer.watch()
    root.calls_below, root.instantiations = tracer.calls, tracer.instantiations
    return Node(root)


class _Tracer(Watcher):
    def __init__(self, root: Call, max_nodes: int) -> None:
        super().__init__(root)
        root.steps = []
        self.levels = [[root]]  # the calls that are kept, by depth
        self.depth, self.deepest = 0, sys.maxsize
        self.nodes_left = max_nodes - 1
        self.calls = self.instantiations = 0

    def record(self, step: Call | Branch | Local) -> None:
        if self.depth < self.deepest:
            self.current.steps.append(step)

    def begin(self, call: Call) -> None:
        self.record(call)
        self.depth, self.calls = self.depth + 1, self.calls + 1
        call.steps, call.calls_below, call.instantiations = [], -self.calls, -self.instantiations
        if self.depth <= self.deepest:
            self._keep(call)

    def end(self, call: Call) -> None:
        self.depth -= 1
        self.instantiations += call.is_instantiation
        call.calls_below += self.calls
        call.instantiations += self.instantiations

    def _keep(self, call: Call) -> None:
        """If there is no room for it, the deepest level is dropped."""
        if self.depth == len(self.levels):
            self.levels.append([])
        self.levels[self.depth].append(call)
        self.nodes_left -= 1
        if self.nodes_left < 0:
            self.nodes_left += len(self.levels.pop())
            self.deepest = len(self.levels) - 1
            for above in self.levels[-1]:
                above.steps.clear()
