"""The route `trace`, by which the page fetches a move's tree of calls, branch by branch."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from typelist.tools import Node

from .api import Board, move_expression
from .explain import traced

Path = Annotated[list[int], "From the root, the index of each call.", range(201)]


@dataclass
class Call:
    """`call` and `result` are cut with `...` where they are long."""

    call: str
    result: str
    whole_call: str
    whole_result: str
    specialization: str | None
    from_memo: bool
    instantiations: int
    has_calls: bool


@dataclass
class Calls:
    calls: list[Call]


def trace(board: Board, level: int, seed: int, path: Path = []) -> Calls:  # noqa: B006  # it is only read
    """The calls that one node of the tree made. The whole tree can run to megabytes."""
    node = traced(move_expression(board, level, seed))
    for index in path:
        calls = list(_calls_by(node))
        if index not in range(len(calls)):
            raise ValueError(f"path: {node.to_data(0)['expression']} has no call number {index}")
        node = calls[index]
    return Calls([_described(call) for call in _calls_by(node)])


def _calls_by(node: Node) -> Iterator[Node]:
    """The node's calls, with each internal call of the library's replaced by the calls that it made."""
    for child in node.children:
        yield from _calls_by(child) if child.is_internal else [child]


def _described(call: Node) -> Call:
    cut, whole = call.to_data(0), call.to_data(0, uncut=True)
    texts = cut["expression"], cut["result"], whole["expression"], whole["result"]
    return Call(*texts, cut["specialization"], call.from_memo, call.instantiations, any(_calls_by(call)))
