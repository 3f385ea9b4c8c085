"""Quarto's answers."""

from functools import partial
from typing import Any

from typelist import from_python, to_python

from ...plain import optional
from ...quarto import choose
from ...quarto.rules.pieces import none
from ..rules import quarto as rules
from ._answers import Answer, measured, play_through

move = partial(measured, choose)


def replay(moves: list[int], squares: bool) -> Answer:
    start: Any = rules.table
    tables, turns = play_through(rules, start[squares, from_python([none] * 16), none], moves)
    surveys = [_survey(table) for table in tables]
    board, hand, stash, outcome, line = surveys[-1]
    # The compiler takes whole turns, so in the middle of one it is asked about its start.
    asked_board, asked_hand, *_ = surveys[-2] if moves and hand is None else surveys[-1]
    placements = [act for act, (_, held, *_) in zip(moves, surveys, strict=False) if held is not None]
    now: Any = tables[-1]
    return turns | {
        "position": {"board": asked_board, "hand": asked_hand, "squares": squares},
        "cells": board,
        "last": placements[-1] if placements else None,
        "outcome": outcome,
        "line": line,
        "step": turns["turn"] and ("give" if hand is None else "place"),
        "hand": hand,
        "stash": stash,
        "harmless": to_python(rules.harmless_gifts[now]),
    }


def _survey(table: Any) -> tuple[Any, ...]:
    board, hand, stash, outcome, line = to_python(rules.survey[table])
    return [optional(piece) for piece in board], optional(hand), stash, optional(outcome), line
