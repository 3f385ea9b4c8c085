"""The answers to the routes in `schemas.py`, as data for JSON. They run in the server's workers."""

from functools import partial

from typelist import from_python

from ..routes.answers import Answer, chosen_move, next_reply, view_of
from ..turns import PLAYER_WITH
from .api import choose, move_expression
from .calls import calls_at
from .explain import deciding_rule, traced
from .render import MARKS, game_text
from .turns import CALL_DRAW, ClassicSoFar


def replay(moves: list[int]) -> Answer:
    game = ClassicSoFar().play(moves)
    view = view_of(game)
    return view | {
        "position": _position(game),
        "cells": [PLAYER_WITH.get(MARKS[figure]) for figure in game.board],
        "legal": [act for act in view["legal"] if act != CALL_DRAW],  # clients take each entry for a cell
        "may_call_draw": game.allows(CALL_DRAW),
        "last": game.last_cell,
    }


def move_after(moves: list[int], level: int, seed: int) -> Answer:
    game = ClassicSoFar().play(moves)
    _, answer = next_reply(game, seed, level)
    board = from_python(game.board)
    rule, reason = deciding_rule(traced(seed, level, board))
    expression = game_text(seed, level, board)
    return answer | {"rule": rule, "reason": reason, "expression": expression, "position": _position(game)}


def trace(board: str, level: int, seed: int, path: list[int]) -> Answer:
    return {"calls": calls_at(move_expression(board, level, seed), path)}


def _position(game: ClassicSoFar) -> Answer:
    return {"board": "".join(figure.__name__ for figure in game.board)}


ANSWERS = {"move": partial(chosen_move, choose), "trace": trace, "replay": replay, "replay/move": move_after}
