"""A cache for what is read from classes. It is freed together with the results of templates."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from ...core.terms import Head

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


def remembered(function: Callable[[*_Arguments], _Result]) -> Callable[[*_Arguments], _Result]:
    """Cache a function's results. The function may be called only during an evaluation."""
    head = Head(function.__name__)

    @wraps(function)
    def recall(*args: *_Arguments) -> _Result:
        if args not in head.memo:
            head.remember(args, function(*args))
        result: _Result = head.memo[args]
        return result

    return recall
