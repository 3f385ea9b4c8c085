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
#: The references to a part that `_size` itself holds while it counts them.
_OWN_REFERENCES = 3
#: What is not a term, and so is counted with whatever holds it.
_PLAIN = (int, str, bytes, tuple)


def bytes_of_terms(terms: Sequence[Any], start: int) -> float:
    return _total(terms, start, lambda term: BYTES_PER_ENTRY + sys.getsizeof(term) + _size(term.args))


def bytes_of_results(heads: Sequence[Head], start: int) -> float:
    """The newest result of a head stands for its others."""

    def size(head: Head) -> float:
        key = next(reversed(head.memo), None)
        return 0 if key is None else BYTES_PER_ENTRY + _size(key) + _size((head.memo[key],)) - _size((0,))

    return _total(heads, start, size)


def bytes_of_calls(calls: Sequence[Any]) -> float:
    return _total(calls, 0, lambda call: sys.getsizeof(call) + _size(tuple(gc.get_referents(call))))


def bytes_of_items(items: Sequence[Any]) -> float:
    return _total(
        items, 0, lambda item: BYTES_PER_POINTER + (sys.getsizeof(item) if type(item) is int else 0)
    )


def _total(things: Sequence[Any], start: int, size: Callable[[Any], float]) -> float:
    count = len(things) - start
    sample = things[start :: count // SAMPLES + 1] if count > 0 else ()
    return count * sum(map(size, sample)) / len(sample) if sample else 0


def _size(parts: tuple[Any, ...]) -> float:
    """A tuple with its numbers, strings and tuples. A part that many hold is shared out among them."""

    def share(part: Any) -> float:
        if type(part) not in _PLAIN:
            return 0
        holders = max(sys.getrefcount(part) - _OWN_REFERENCES, 1)
        return (_size(part) if type(part) is tuple else sys.getsizeof(part)) / holders

    return sys.getsizeof(parts) + _total(parts, 0, share)
