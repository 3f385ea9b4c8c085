"""Tic-tac-toe's answers."""

from functools import partial
from typing import Any

from typelist import to_python, tools

from ...classic import choose, judge, move_expression
from ...classic.reading import empty_board
from ..rules import classic as rules
from ._answers import Answer, measured, play_through

_PLAYERS = {"x": "first", "o": "second"}
_CALL_FIELDS = ("result", "specialization", "from_memo", "instantiations")

move = partial(measured, choose)


def replay(moves: list[int]) -> Answer:
    boards, turns = play_through(rules, empty_board(), moves)
    board = "".join(figure.__name__ for figure in to_python(boards[-1]))
    verdict = judge(board)
    return turns | {
        "position": {"board": board},
        "cells": [_PLAYERS.get(figure) for figure in board],
        "last": moves[-1] if moves else None,
        "outcome": verdict.outcome and _PLAYERS.get(verdict.outcome, verdict.outcome),
        "line": verdict.line,
    }


def trace(board: str, level: int, seed: int, path: list[int]) -> Answer:
    """The calls made by one node of a move's tree. The whole tree can run to megabytes."""
    root = tools.trace(move_expression(board, level, seed))
    if root.error:
        raise root.error
    node = root.to_data(len(path) + 2, max_nodes=1_000_000)
    for index in path:
        if index >= len(node["children"]):
            raise ValueError(f"path: {node['expression']} has no call number {index}")
        node = node["children"][index]
    return {"calls": [_call(child) for child in node["children"]]}


def _call(node: dict[str, Any]) -> Answer:
    facts = {field: node[field] for field in _CALL_FIELDS}
    return facts | {"call": node["expression"], "has_calls": bool(node["children"])}
