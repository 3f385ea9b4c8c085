"""What the games' answers share."""

import dataclasses
import time
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from typelist import evaluate, stats, to_python

Answer = dict[str, Any]


def measured(choose: Callable[..., Any], seed: int, **arguments: Any) -> Answer:
    """The fields of a game's `Move`, and what it took to find."""
    first_count, started = stats().instantiations, time.perf_counter()
    move = choose(seed=seed, **arguments)
    seconds, instantiations = time.perf_counter() - started, stats().instantiations - first_count
    return {**dataclasses.asdict(move), "seed": seed, "seconds": seconds, "instantiations": instantiations}


def play_through(rules: ModuleType, table: Any, moves: Sequence[int]) -> tuple[list[Any], Answer]:
    """The table before each act and after the last, and who is to do what. `rules` is one of `web.rules`."""
    acts = range(to_python(rules.act_count))
    tables = [evaluate(table)]

    def is_legal(act: int) -> bool:
        return act in acts and bool(to_python(rules.allows[tables[-1], act]))

    for number, act in enumerate(moves, 1):
        if not is_legal(act):
            cause = f"{act} is not free to play" if any(map(is_legal, acts)) else "the game was over"
            raise ValueError(f"move {number} is illegal, as {cause}")
        tables.append(evaluate(rules.after[tables[-1], act]))
    legal = list(filter(is_legal, acts))
    return tables, {
        "movers": [to_python(rules.to_act[earlier]) for earlier in tables[:-1]],
        "turn": to_python(rules.to_act[tables[-1]]) if legal else None,
        "legal": legal,
    }
