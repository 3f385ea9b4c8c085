"""Between Python and the rules: checking arguments, calling templates, reading results and timing them."""

import math
import operator
import time
from collections.abc import Callable
from typing import Annotated, Any

from typelist import empty_type, evaluate, limits, stats, to_python

from ..inputs.settings import alternatives

#: Fields that the games' results share. `/openapi.json` shows the descriptions.
Line = Annotated[tuple[int, ...], "The cells of the winning line; empty if there is none."]
RuleName = Annotated[str | None, "The rule that chose the move; none if there is no move."]
Expression = Annotated[str, "The type expression that was evaluated, shortened."]


def integer(value: int, name: str) -> int:
    """The argument as exactly an `int`. The rules would take `True` and `1` for different types."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise TypeError(f"{name}: expected an integer, got {type(value).__name__}") from None


def seed_and_level(levels: list[int], seed: int, level: int) -> tuple[int, int]:
    if integer(level, "level") not in levels:
        raise ValueError(f"level {level} is out of range: expected {alternatives(levels)}")
    return integer(seed, "seed"), int(level)


def call(template: Any, *arguments: object) -> Any:
    """`template[*arguments]`. A checker would take arguments that are written so for types."""
    return template[arguments]


def plain(expression: object) -> Any:
    """As `to_python`, but with None wherever the rules give `empty_type`."""
    return _with_none(to_python(expression))


def _with_none(value: object) -> object:
    if isinstance(value, list | tuple):
        return type(value)(map(_with_none, value))
    return None if value is empty_type else value


def played_out(games: object) -> Any:
    """Evaluate whole games, with no limit on the work. The rules bound each move, and their number."""
    with limits(steps=math.inf, seconds=math.inf):
        return evaluate(games)


def measured(compute: Callable[[], Any]) -> tuple[Any, dict[str, float]]:
    first_count, started = stats().instantiations, time.perf_counter()
    result = compute()
    seconds, instantiations = time.perf_counter() - started, stats().instantiations - first_count
    return result, {"seconds": seconds, "instantiations": instantiations}
