"""The rows of a trace that a reader asked for, as the data that `Node.to_data` gives."""

from __future__ import annotations

import re
from collections import deque
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.display import brief
from ..core.spelling import uncut
from .call_patterns import CallPattern, call_pattern
from .frames import Earlier
from .labels import Facts
from .watching import Branch, Local, read_expression

if TYPE_CHECKING:
    from .nodes import Node

#: To tell apart equal expressions in a body, this many of the steps before one are looked at.
MOST_EARLIER_STEPS = 100


class Shown(NamedTuple):
    """A step that gets a row. `local` is the name that its value is given."""

    step: Node | Branch | Local
    local: str | None = None
    #: The steps before it in the body of the row above; or None, if a hidden call made it.
    earlier: Earlier | None = None


class Outline:
    """The options are those of `Node.to_data`. `namespace` has the names for a quotation in `only`."""

    def __init__(
        self, only: object, namespace: dict[str, Any], internals: bool, branches: bool, is_uncut: bool
    ) -> None:
        self.only: re.Pattern[str] | CallPattern | None
        if isinstance(only, str | re.Pattern):
            self.only = re.compile(only) if only else None
        elif only is None or isinstance(only, CallPattern):
            self.only = only
        else:
            self.only = call_pattern(read_expression(only, namespace))
        self.internals, self.branches, self.is_uncut = internals, branches, is_uncut
        self.text = cache(uncut if is_uncut else brief)  # one value is in many rows

    def of(self, root: Node, depth: int | None, max_nodes: int) -> Facts:
        top = self.facts(Shown(root), root)
        pending = deque([(root, top, 0)])
        room = max_nodes - 1
        while pending:
            node, facts, level = pending.popleft()
            rows, facts["omitted"] = self._rows_below(node)
            fitting = max(room, 0) if depth is None or level < depth else 0
            room -= len(rows[:fitting])
            for index, row in enumerate(rows):
                if index < fitting:
                    facts["children"].append(self.facts(row, node))
                if isinstance(row.step, Branch | Local):
                    continue
                if index < fitting:
                    pending.append((row.step, facts["children"][-1], level + 1))
                else:
                    facts["omitted"] += row.step._calls + 1
        return top

    def facts(self, row: Shown, above: Node) -> Facts:
        step, text = row.step, self.text
        facts: Facts = dict.fromkeys(("expression", "template", "result", "error", "specialization", "place"))
        facts.update(args=[], from_memo=False, is_internal=False, instantiations=0, omitted=0, children=[])
        facts["local"] = row.local
        if isinstance(step, Local):
            return facts | {"kind": "local", "expression": step.name, "result": text(step.value)}
        if isinstance(step, Branch):
            operation, said = above._frame().branch_text(step)
            result = text(step.condition)
            return facts | {"kind": "branch", "template": operation, "expression": said, "result": result}
        frame, args = step._frame(), list(map(text, step._args))
        whole_call = f"{step.name}[{', '.join(args) or '()'}]" if step.name else args[0]
        return facts | {
            "kind": "call",
            "expression": whole_call if self.is_uncut else frame.title,
            "template": step.name or None,
            "args": args if step.name else [],
            "result": None if step.failed else text(step._result),
            "error": step.error.message if step.error else None,
            "specialization": step.specialization.__name__ if step.specialization else None,
            "place": frame.place,
            "from_memo": step.from_memo,
            "is_internal": step.is_internal,
            "instantiations": step.instantiations,
        }

    def _rows_below(self, node: Node) -> tuple[list[Shown], int]:
        """The rows directly below a node's, and the number of calls that were too deep to keep."""
        rows: list[Shown] = []
        lost = 0 if node.children else node._calls
        is_open = self.internals or not node._hides_calls
        has_locals = is_open and self.only is None
        has_branches = is_open and self.branches and (self._is_shown(node) or self.only is None)
        steps = node._steps()
        sites = [
            None if isinstance(it, Local) else it if isinstance(it, Branch) else it._site for it in steps
        ]
        for index, step in enumerate(steps):
            earlier = sites[max(index - MOST_EARLIER_STEPS, 0) : index]
            if isinstance(step, Branch):
                rows += [Shown(step, None, earlier)] * has_branches
            elif not isinstance(step, Local):
                found, count = self._nearest_shown(step)
                rows += [Shown(call, None, earlier if call is step else None) for call in found]
                lost += count
            elif has_locals and rows and rows[-1].step is steps[index - 1] and _computes(rows[-1], step):
                rows[-1] = rows[-1]._replace(local=step.name)
            elif has_locals:
                rows.append(Shown(step, step.name, earlier))
        return rows, lost

    def _nearest_shown(self, start: Node) -> tuple[list[Node], int]:
        found, lost = [], 0
        pending = [start]
        while pending:
            node = pending.pop()
            if self._is_shown(node):
                found.append(node)
            elif node.children:
                pending.extend(reversed(node.children))
            else:
                lost += node._calls
        return found, lost

    def _is_shown(self, node: Node) -> bool:
        if node.is_internal and not self.internals:
            return False
        if isinstance(self.only, CallPattern):
            return self.only.matches(node._definition, node._args)
        return self.only is None or self.only.search(node.name) is not None


def _computes(row: Shown, local: Local) -> bool:
    """Whether the row is the very call that the local names."""
    return not isinstance(row.step, Branch | Local) and row.step._site == local.site
