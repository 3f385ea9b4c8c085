"""Tic-tac-toe's answers."""

from functools import partial

from typelist import from_python

from ...classic import choose, move_expression
from ...classic.explaining import deciding_rule, traced
from ...classic.showing import MARKS, game_text
from ...classic.turns import CALL_DRAW, ClassicSoFar
from ...turns import PLAYER_WITH
from ._answers import Answer, chosen_move, next_reply, played, view_of
from ._calls import calls_at

move = partial(chosen_move, choose)


def replay(moves: list[int]) -> Answer:
    game = played(ClassicSoFar(), moves)
    view = view_of(game)
    return view | {
        "position": _position(game),
        "cells": [PLAYER_WITH.get(MARKS[figure]) for figure in game.board],
        "legal": [act for act in view["legal"] if act != CALL_DRAW],  # clients take each entry for a cell
        "may_call_draw": game.allows(CALL_DRAW),
        "last": game.last_cell,
    }


def move_after(moves: list[int], level: int, seed: int) -> Answer:
    game = played(ClassicSoFar(), moves)
    _, answer = next_reply(game, seed, level)
    board = from_python(game.board)
    rule, reason = deciding_rule(traced(seed, level, board))
    expression = game_text(seed, level, board)
    return answer | {"rule": rule, "reason": reason, "expression": expression, "position": _position(game)}


def trace(board: str, level: int, seed: int, path: list[int]) -> Answer:
    return {"calls": calls_at(move_expression(board, level, seed), path)}


def _position(game: ClassicSoFar) -> Answer:
    return {"board": "".join(figure.__name__ for figure in game.board)}
