"""Recording an evaluation as a tree."""

from __future__ import annotations

import sys

from ..core.run.definitions import Case, Definition
from ..core.run.kernel import Control
from ..core.terms import Arguments, Value
from .hiding import Hiding
from .listings import WholeExpression
from .nodes import Node
from .watching import APPLY, Branch, Local, Watcher, function_run_by, read_expression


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
        self.hiding = Hiding()

    def begin(self, code: Value) -> None:
        root = self.path[0]
        root._case = Case(WholeExpression(root._args[0]), ())
        root._case.body = code
        self.hiding.notice(root._case, is_hidden=False)

    def enter(self, definition: Definition, args: Arguments) -> None:
        self.depth += 1
        self.calls += 1
        before = self.instantiations
        self.instantiations += definition is APPLY or definition.kernel is None
        if self.depth > self.deepest:
            return
        node, caller = Node(definition, args, self.site), self.path[-1]
        node.is_internal, node._hides_calls = self.hiding.judge(
            definition, args, self.is_applied, caller._definition, caller._hides_calls
        )
        if type(definition.kernel) is Control and (function := function_run_by(definition, args)):
            node._case = home.case if (home := self.hiding.home(function)) else None
        node._calls, node.instantiations = -self.calls, -before  # `leave` adds the totals
        caller.children.append(node)
        self.path.append(node)
        if self.depth == len(self.levels):
            self.levels.append([])
        self.levels[self.depth].append(node)
        self.room -= 1
        if self.room < 0:
            self._drop_deepest_level()

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        steps = super().run_case(case, slots, room)
        if self.depth < len(self.path):
            self.hiding.notice(case, self.path[-1]._hides_calls)
        return steps

    def note(self, event: Branch | Local) -> None:
        if self.depth < self.deepest:
            node = self.path[-1]
            node._notes += ((len(node.children), event),)

    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        self.instantiations -= from_memo
        if self.depth == len(self.path) - 1:
            node = self.path.pop()
            node._result, node._case, node.from_memo = result, case or node._case, from_memo
            node._calls += self.calls
            node.instantiations += self.instantiations
        self.depth -= 1

    def _drop_deepest_level(self) -> None:
        self.room += len(self.levels.pop())
        self.deepest = len(self.levels) - 1
        del self.path[len(self.levels) :]
        for node in self.levels[-1]:
            node.children.clear()
            node._notes = ()
