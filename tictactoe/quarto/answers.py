"""The answers to the routes in `schemas.py`, as data for JSON. They run in the server's workers."""

from functools import partial

from typelist import to_python

from ..routes.answers import Answer, chosen_move, next_reply, view_of
from .api import choose
from .explain import PURPOSES
from .render import game_text
from .replies import Reply
from .rules.reasons import safe_gifts_after
from .turns import QuartoSoFar


def replay(moves: list[int], squares: bool) -> Answer:
    game = QuartoSoFar(squares).play(moves)
    now = game.position
    step = game.turn and ("give" if now.hand is None else "place")
    return view_of(game) | {
        "position": game.turn_start._asdict(),  # `move` takes whole turns
        "cells": now.board,
        "last": game.last_cell,
        "shared": [win.traits for win in game.wins],
        "step": step,
        "hand": now.hand,
        "stash": game.stash,
        "harmless": _harmless_gifts(game) if step == "give" else [],
    }


def move_after(moves: list[int], squares: bool, level: int, seed: int) -> Answer:
    game = QuartoSoFar(squares).play(moves)
    result, answer = next_reply(game, seed, level)
    reply = Reply.of(to_python(result))
    return answer | {
        "rule": reply.rule,
        "reason": PURPOSES[str(reply.rule)],
        "expression": game_text(seed, level, game.turn_start, game.placed),
        "cell": reply.cell if game.placed is None else None,
        "give": reply.give,
    }


def _harmless_gifts(game: QuartoSoFar) -> list[int]:
    if game.placed is None:  # the first gift, with nothing on the board
        return game.stash
    gifts: list[int] = to_python(game.turn_start.given_to(safe_gifts_after, game.placed))
    return gifts


ANSWERS = {"move": partial(chosen_move, choose), "replay": replay, "replay/move": move_after}
