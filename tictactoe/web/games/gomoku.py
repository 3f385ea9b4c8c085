"""The answers of five in a row."""

from functools import partial
from typing import Any

from typelist import to_python

from ...gomoku import choose, judge
from ...plain import optional
from ..rules import gomoku as rules
from ._answers import Answer, measured, play_through

_SIDE: int = to_python(rules.side)

move = partial(measured, choose)


def replay(moves: list[int]) -> Answer:
    boards, turns = play_through(rules, rules.empty_board, moves)
    board: Any = boards[-1]
    owners = dict(zip(moves, turns["movers"], strict=True))
    mover, result = to_python(rules.to_act[board]), to_python(rules.result[board])
    own = [_point(cell) for cell in moves if owners[cell] == mover]
    other = [_point(cell) for cell in moves if owners[cell] != mover]
    return turns | {
        "position": {"own": own, "other": other, "size": _SIDE},
        "cells": [owners.get(cell) for cell in range(_SIDE * _SIDE)],
        "last": moves[-1] if moves else None,
        "outcome": optional(result),
        "line": [y * _SIDE + x for x, y in judge(own, other, size=_SIDE).line],
    }


def _point(cell: int) -> tuple[int, int]:
    return cell % _SIDE, cell // _SIDE
