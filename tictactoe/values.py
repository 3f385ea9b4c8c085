"""Checking the arguments of a game's Python interface, and converting the rules' results."""

import operator
from typing import Any

from typelist import empty_type

from .inputs.settings import one_of


def integer(value: int, name: str) -> int:
    """The argument as exactly an `int`. The rules would take `True` and `1` for different types."""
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
