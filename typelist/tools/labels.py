"""The text of one row of a trace, which the terminal and the page share."""

from __future__ import annotations

from typing import Any, TypeAlias

#: One node of what `Node.to_data` gives.
Facts: TypeAlias = dict[str, Any]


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
