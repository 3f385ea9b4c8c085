"""The answers to the routes in `schemas.py`, as data for JSON. They run in the server's workers."""

from functools import partial

from typelist import to_python

from ..routes.answers import Answer, chosen_move, next_reply, view_of
from ..rules.turns import next_player
from .api import choose
from .explain import PURPOSES
from .render import game_text
from .replies import Reply
from .spelling import DEFAULT_SIZE
from .turns import GomokuSoFar


def replay(moves: list[int]) -> Answer:
    game = GomokuSoFar(DEFAULT_SIZE).play(moves)
    mover = game.ask(next_player)
    owners = dict(zip(game.acts, game.actors, strict=True))
    own = [game.point_of(cell) for cell, owner in owners.items() if owner == mover]
    other = [game.point_of(cell) for cell, owner in owners.items() if owner != mover]
    return view_of(game) | {
        "position": {"own": own, "other": other, "size": game.size},
        "cells": [owners.get(cell) for cell in range(game.size**2)],
        "last": moves[-1] if moves else None,
    }


def move_after(moves: list[int], level: int, seed: int) -> Answer:
    game = GomokuSoFar(DEFAULT_SIZE).play(moves)
    reply, answer = next_reply(game, seed, level)
    rule = str(Reply.of(to_python(reply)).rule)
    return answer | {"rule": rule, "reason": PURPOSES[rule], "expression": game_text(seed, level, game.grid)}


ANSWERS = {"move": partial(chosen_move, choose), "replay": replay, "replay/move": move_after}
