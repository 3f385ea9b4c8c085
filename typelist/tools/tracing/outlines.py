"""The rows of a trace: which are shown, their data, and their text for the terminal and the page."""

import re
from collections import deque
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from ...core.display import typed
from ..describing import frames
from ..describing.call_patterns import CallPattern, call_pattern
from ..describing.matching import uncut_text
from ..trace_steps import Branch, Call, Local
from ..watching import read_expression

#: One node of what `Node.to_data` gives.
Facts: TypeAlias = dict[str, Any]


class Shown(NamedTuple):
    """A step that gets a row. `local` is the name that its value is given."""

    step: Call | Branch | Local
    local: str | None = None
    #: Its index among the steps of the row above; or None, if a hidden call made it.
    position: int | None = None


class Outline:
    """The options are those of `Node.to_data`. `namespace` has the names for a quotation in `only`."""

    def __init__(
        self, only: object, namespace: dict[str, Any], internals: bool, branches: bool, is_uncut: bool
    ) -> None:
        if isinstance(only, str | re.Pattern):
            only = re.compile(only) if only else None
        elif only is not None and not isinstance(only, CallPattern):
            only = call_pattern(read_expression(only, namespace))
        self.only: Any = only
        self.internals, self.branches, self.is_uncut = internals, branches, is_uncut
        self.text = cache(uncut_text if is_uncut else typed)  # one value is in many rows

    def of(self, root: Call, depth: int | None, max_nodes: int) -> Facts:
        top = self.facts(Shown(root), root)
        pending = deque([(root, top, 0)])
        room = max_nodes - 1
        while pending:
            node, facts, level = pending.popleft()
            rows, facts["omitted"] = self._rows_below(node)
            fitting = max(room, 0) if depth is None or level < depth else 0
            room -= len(rows[:fitting])
            for row in rows[:fitting]:
                facts["children"].append(child := self.facts(row, node))
                if isinstance(row.step, Call):
                    pending.append((row.step, child, level + 1))
            facts["omitted"] += sum(it.calls_below + 1 for it, _, _ in rows[fitting:] if isinstance(it, Call))
        return top

    def facts(self, row: Shown, above: Call) -> Facts:
        step, text = row.step, self.text
        facts: Facts = dict.fromkeys(("expression", "template", "result", "error", "specialization", "place"))
        facts.update(args=[], from_memo=False, is_internal=False, instantiations=0, omitted=0, children=[])
        facts["local"] = row.local
        if isinstance(step, Local):
            return facts | {"kind": "local", "expression": step.name, "result": text(step.value)}
        if isinstance(step, Branch):
            operation, said = frames.branch_text(above, step)
            result = text(step.condition)
            return facts | {"kind": "branch", "template": operation, "expression": said, "result": result}
        return facts | {
            "kind": "call",
            "expression": frames.title(step, self.is_uncut),
            "template": step.definition and step.definition.name,
            "args": list(map(text, frames.shown_args(step))),
            "result": None if step.result is None else text(step.result),
            "error": step.error.message if step.error else None,
            "specialization": step.specialization.__name__ if step.specialization else None,
            "place": frames.place(step),
            "from_memo": step.from_memo,
            "is_internal": step.is_internal,
            "instantiations": step.instantiations,
        }

    def _rows_below(self, call: Call) -> tuple[list[Shown], int]:
        """The rows directly below a call's, and the number of calls that were too deep to keep."""
        rows: list[Shown] = []
        lost = 0 if call.steps else call.calls_below
        is_open = self.internals or not call.hides_steps
        has_locals = is_open and self.only is None
        has_branches = is_open and self.branches and (self._is_shown(call) or self.only is None)
        pending = [Shown(step, None, position) for position, step in enumerate(call.steps)][::-1]
        while pending:
            step = (row := pending.pop()).step
            if isinstance(step, Branch):
                rows += [row] * has_branches
            elif isinstance(step, Local):
                if has_locals and rows and _computes(rows[-1], row):
                    rows[-1] = rows[-1]._replace(local=step.name)
                elif has_locals:
                    rows.append(row._replace(local=step.name))
            elif self._is_shown(step):
                rows.append(row)
            else:  # its calls move up in its place
                pending += map(Shown, reversed(step.calls))
                lost += 0 if step.steps else step.calls_below
        return rows, lost

    def _is_shown(self, call: Call) -> bool:
        if call.is_internal and not self.internals:
            return False
        if isinstance(self.only, CallPattern):
            return self.only.matches(call)
        return self.only is None or bool(call.definition and self.only.search(call.definition.name))


def _computes(row: Shown, local: Shown) -> bool:
    """Whether the row is the very call that the local names."""
    return isinstance(row.step, Call) and row.position is not None and row.step.code == local.step.code


def label(facts: Facts) -> list[tuple[str, str]]:
    """The pieces of a row, each with its role."""
    if facts["kind"] == "branch":
        return [(facts["template"], "branch"), (f": {facts['expression']}", "arguments")]
    name = facts["template"] or ""
    if facts["kind"] == "local":
        pieces = [(facts["local"], "local")]
    else:
        pieces = [
            (f"{facts['local']}: " if facts["local"] else "", "local"),
            (name, "internal" if facts["is_internal"] else "name"),
            (facts["expression"].removeprefix(name), "arguments"),
        ]
    if facts["result"] is None:
        pieces.append(("  failed", "failure"))
    else:
        pieces += [(" = ", "arguments"), (facts["result"], "result")]
    if facts["specialization"]:
        pieces.append((f"  via {facts['specialization']}", "case"))
    if facts["from_memo"]:
        pieces.append(("  (memo)", "memo"))
    if facts["omitted"]:
        pieces.append((f"  (+{counted(facts['omitted'], 'call')})", "omitted"))
    return pieces


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
