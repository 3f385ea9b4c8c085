"""Counting the bytes that terms, results and calls in progress hold.

The size of the process would also include what the rest of the program allocates.
"""

import gc
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from operator import attrgetter
from sys import getsizeof
from types import FrameType
from typing import Any

from ...recursion import Steps
from ...terms import Head, Term
from ..kernel import LONG_PACK

#: An entry of a dictionary with its share of the spare room, and its line in a log.
BYTES_PER_ENTRY = 60
BYTES_PER_POINTER = 8
_BYTES_PER_TUPLE = getsizeof(())
BYTES_PER_TERM = getsizeof(Term()) + _BYTES_PER_TUPLE + BYTES_PER_ENTRY

#: The types that are counted with whatever holds them. Terms are counted from their log instead.
_PLAIN = frozenset({int, str, bytes, tuple, list})
#: Values are counted in batches. A small value counts once in each batch that has it, a large one only once.
_BATCH, _SMALL_BYTES = 1000, 600


class ByteCounter:
    """One count of memory."""

    def __init__(self) -> None:
        self.large_ids: set[int] = set()

    def terms(self, terms: Sequence[Any]) -> int:
        return len(terms) * BYTES_PER_TERM + self._parts(list(map(attrgetter("args"), terms)))

    def results(self, heads: Sequence[Head]) -> int:
        """The newest results: one for each time that their head is listed."""
        total = len(heads) * (BYTES_PER_ENTRY + _BYTES_PER_TUPLE)
        for head, count in Counter(heads).items():
            keys = list(islice(reversed(head.memo), count))
            total += self.values(keys) if head.arity == 1 else self._parts(keys)
            total += self.values(islice(reversed(head.memo.values()), count))
        return total

    def calls(self, waiting: Sequence[Steps]) -> int:
        """The calls in progress: those that wait in a list, and the compiled functions on Python's stack."""
        calls: list[Any] = list(waiting)
        for call in calls:  # the list grows as it is read
            if call.gi_yieldfrom:
                calls.append(call.gi_yieldfrom)
        total = sum(map(getsizeof, calls)) + self.values(chain.from_iterable(map(gc.get_referents, calls)))
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            if "inlined_at" in frame.f_globals:  # only compiled code has this global
                total += self.values(frame.f_locals.values())
            frame = frame.f_back
        return total

    def values(self, values: Iterable[Any]) -> int:
        """The numbers, strings, tuples and lists among these values, with those that are inside them."""
        total, rest = 0, iter(values)
        while batch := list(islice(rest, _BATCH)):
            batch = [value for value in batch if type(value) in _PLAIN]
            batch += _items([value for value in batch if type(value) is tuple])
            for key, value in {id(value): value for value in batch if type(value) in _PLAIN}.items():
                size = value.__sizeof__()
                if size > _SMALL_BYTES:
                    if key in self.large_ids:
                        continue
                    self.large_ids.add(key)
                total += size + self.values(value) if type(value) is list else size
        return total

    def _parts(self, tuples: list[tuple[Any, ...]]) -> int:
        return sum(map(len, tuples)) * BYTES_PER_POINTER + self.values(_items(tuples))


def _items(tuples: list[tuple[Any, ...]]) -> Iterable[Any]:
    """A long pack is left out: it shares its items with the pack or the list that it was copied from."""
    return chain.from_iterable([items for items in tuples if len(items) <= LONG_PACK])
