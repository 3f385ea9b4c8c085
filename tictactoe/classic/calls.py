"""One branch of an instantiation tree, as data. The whole tree can run to megabytes."""

from collections.abc import Iterator

from typelist.tools import Node, trace

from ..routes.answers import Answer

_FACTS = ("result", "specialization", "from_memo", "instantiations")


def calls_at(expression: object, path: list[int]) -> list[Answer]:
    """The calls made by the node that these indices lead to."""
    node = trace(expression)
    if node.error:
        raise node.error
    for index in path:
        calls = list(_calls_by(node))
        if index >= len(calls):
            raise ValueError(f"path: {node.to_data(0)['expression']} has no call number {index}")
        node = calls[index]
    return [_described(call) for call in _calls_by(node)]


def _calls_by(node: Node) -> Iterator[Node]:
    """The node's calls, with each internal call of the library's replaced by the calls that it made."""
    for child in node.children:
        yield from _calls_by(child) if child.is_internal else [child]


def _described(call: Node) -> Answer:
    facts, whole = call.to_data(0), call.to_data(0, uncut=True)
    return {name: facts[name] for name in _FACTS} | {
        "call": facts["expression"],
        "whole_call": whole["expression"],
        "whole_result": whole["result"],
        "has_calls": any(_calls_by(call)),
    }
