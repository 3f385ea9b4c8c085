"""Estimating the bytes that the evaluator holds, from a sample of its terms, results and waiting calls.

The size of the process would also count what the rest of the program allocates.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from typing import Any

from ..terms import Head

SAMPLES = 8
#: An entry of a dictionary with its share of the spare room, and its line in a log.
BYTES_PER_ENTRY = 80
BYTES_PER_POINTER = 8
#: What is not a term, and so is counted with whatever holds it.
_PLAIN = (int, str, bytes, tuple)


def bytes_of_terms(terms: Sequence[Any], start: int) -> float:
    return _total(terms, start, lambda term: BYTES_PER_ENTRY + sys.getsizeof(term) + _size(term.args))


def bytes_of_results(heads: Sequence[Head], start: int) -> float:
    """The newest result of a head stands for its others."""

    def size(head: Head) -> float:
        key = next(reversed(head.memo), None)
        return 0 if key is None else BYTES_PER_ENTRY + _size(key) + _shares([head.memo[key]])

    return _total(heads, start, size)


def bytes_of_calls(calls: Sequence[Any]) -> float:
    return _total(calls, 0, lambda call: sys.getsizeof(call) + _shares(gc.get_referents(call)))


def bytes_of_items(items: Sequence[Any]) -> float:
    return _total(
        items, 0, lambda item: BYTES_PER_POINTER + (sys.getsizeof(item) if type(item) is int else 0)
    )


def _total(things: Sequence[Any], start: int, size: Callable[[Any], float]) -> float:
    sample = _sample(things, start)
    return (len(things) - start) * sum(map(size, sample)) / len(sample) if sample else 0


def _sample(things: Sequence[Any], start: int = 0) -> list[Any]:
    """Evenly spaced, and with the newest, which in a runaway is the largest."""
    step = max(len(things) - start, 0) // SAMPLES + 1
    return [things[index] for index in range(len(things) - 1, start - 1, -step)]


def _shares(parts: list[Any]) -> float:
    """The numbers, strings and tuples in a list that was made for counting, each shared among its holders."""
    total = 0.0
    for index, references in enumerate(list(map(sys.getrefcount, parts))):
        part = parts[index]
        if type(part) in _PLAIN:
            holders = references - sum(other is part for other in parts) - 1  # less the list's and the call's
            total += (_size(part) if type(part) is tuple else sys.getsizeof(part)) / max(holders, 1)
    return total


def _size(parts: tuple[Any, ...]) -> float:
    sample = _sample(parts)
    return sys.getsizeof(parts) + (len(parts) * _shares(sample) / len(sample) if sample else 0)
