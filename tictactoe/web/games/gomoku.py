"""The answers of five in a row."""

from functools import partial

from typelist import to_python

from ...gomoku import choose
from ...gomoku.explaining import PURPOSES
from ...gomoku.replies import Reply
from ...gomoku.showing import game_text
from ...gomoku.spelling import DEFAULT_SIZE
from ...gomoku.turns import GomokuSoFar
from ...rules.turns import next_player
from ._answers import Answer, chosen_move, next_reply, played, view_of

move = partial(chosen_move, choose)


def replay(moves: list[int]) -> Answer:
    game = played(GomokuSoFar(DEFAULT_SIZE), moves)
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
    game = played(GomokuSoFar(DEFAULT_SIZE), moves)
    reply, answer = next_reply(game, seed, level)
    rule = str(Reply.of(to_python(reply)).rule)
    return answer | {"rule": rule, "reason": PURPOSES[rule], "expression": game_text(seed, level, game.size)}
