"""Plain values on their way to the rules and back, for programs that call a game."""

import operator
from typing import Any

from typelist import empty_type

from .inputs.settings import one_of


def integer(value: int, name: str) -> int:
    """An argument as an `int` and no subclass of it: as types, True is not 1."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise TypeError(f"{name}: expected an integer, got {type(value).__name__}") from None


def level_among(levels: list[int], level: int) -> int:
    if integer(level, "level") not in levels:
        raise ValueError(f"level {level} is out of range: expected {one_of(levels)}")
    return int(level)


def optional(value: Any) -> Any:
    """None where the rules give `empty_type`."""
    return None if value is empty_type else value
