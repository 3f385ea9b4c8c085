"""What the games' answers share."""

import dataclasses
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from typelist import stats

from ..rules import turns as rules
from ..turns import GameSoFar

Answer = dict[str, Any]
Result = TypeVar("Result")


def chosen_move(choose: Callable[..., Any], seed: int, **arguments: Any) -> Answer:
    """The fields of a game's `Move`, with the time and the instantiations that it took."""
    move, cost = _measured(partial(choose, seed=seed, **arguments))
    return {**dataclasses.asdict(move), "seed": seed, **cost}


def view_of(game: GameSoFar) -> Answer:
    """The fields that every game's view has, except its position and cells."""
    lines = game.ask(rules.winning_lines)
    return {
        "movers": game.actors,
        "turn": game.turn,
        "legal": game.ask(rules.legal_acts),
        "outcome": game.verdict,
        "line": lines[0] if lines else [],
        "lines": lines,
    }


def next_reply(game: GameSoFar, seed: int, level: int) -> tuple[Any, Answer]:
    """The compiler's reply as a type, and an answer that holds its acts and its cost."""
    if game.turn is None:
        raise ValueError("there is no move, as the game is over")
    reply, cost = _measured(partial(game.reply, seed, level))
    return reply, {"moves": game.acts_in(reply), "seed": seed, **cost}


def _measured(compute: Callable[[], Result]) -> tuple[Result, Answer]:
    first_count, started = stats().instantiations, time.perf_counter()
    result = compute()
    seconds, instantiations = time.perf_counter() - started, stats().instantiations - first_count
    return result, {"seconds": seconds, "instantiations": instantiations}
