"""Recursion that is limited by memory, not by Python's stack.

A recursive function is written as a generator, with `result = yield call(...)` in place of
`result = call(...)`. `finish` runs it, and keeps the waiting callers in a list. A call that has its
result at once may return that instead of a generator.
"""

from collections.abc import Callable, Generator, Iterable
from types import GeneratorType
from typing import Any, TypeAlias

#: A call in progress. It yields the calls that it makes, and is sent their results.
Steps: TypeAlias = Generator[Any, Any, Any]


def finish(call: Any, waiting: list[Steps] | None = None) -> Any:
    """The result of a call. Its callers wait at the end of `waiting`."""
    if type(call) is not GeneratorType:
        return call
    waiting = [] if waiting is None else waiting
    bottom = len(waiting)
    result, error = None, None
    try:
        while True:
            try:
                result = call.send(result) if error is None else call.throw(error)
            except StopIteration as returned:
                if len(waiting) <= bottom:
                    return returned.value
                call, result, error = waiting.pop(), returned.value, None
            except Exception as raised:
                if len(waiting) <= bottom:
                    raise
                call, error = waiting.pop(), raised
            else:
                error = None
                if type(result) is GeneratorType:
                    waiting.append(call)
                    call, result = result, None
    except BaseException:  # such as Ctrl-C: drop the waiting callers, which is quicker than raising in each
        error = call = None
        del waiting[bottom:]
        raise


def each(function: Callable[[Any], Any], items: Iterable[Any]) -> Steps:
    """The tuple of the results of `function(item)`."""
    results = []
    for item in items:
        results.append((yield function(item)))
    return tuple(results)
