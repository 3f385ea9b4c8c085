"""Freeing what was instantiated, by scope.

A scope is a position in the logs of new terms and results, so its cost follows the work inside it.
Nothing is evicted while it is alive: a term that someone still holds stays in its table.
"""

from __future__ import annotations

import os
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from sys import getrefcount

from ...locks import building
from ...terms import Head, Term, new_results, new_terms
from ..definitions import Metafunction, is_function
from ..sources import is_in_library
from . import evaluator_lock
from .call_graph import bodies_of, heads_in
from .memory import ByteCounter

#: A sweep leaves this many results of each template, so that a loop's invariants are not computed again.
RESULTS_SPARED = 8

#: In the order that they began. A dictionary, since one of another thread may end first.
_open_scopes: dict[Scope, None] = {}
#: Those of the evaluations that have given way to another thread.
paused_scopes: set[Scope] = set()

if hasattr(os, "register_at_fork"):  # in a forked child those threads are gone
    os.register_at_fork(after_in_child=paused_scopes.clear)


class Scope:
    """Everything that is instantiated from now on. Use it only in the thread's turn."""

    __slots__ = ("first_result", "first_term")

    def __init__(self) -> None:
        self.first_term, self.first_result = len(new_terms), len(new_results)
        _open_scopes[self] = None

    def entries(self) -> int:
        return len(new_terms) - self.first_term + len(new_results) - self.first_result

    def count_bytes(self, counter: ByteCounter) -> int:
        return counter.terms(new_terms[self.first_term :]) + counter.results(new_results[self.first_result :])

    def keep(self) -> None:
        """End the scope. What it made now belongs to the scope around it."""
        _open_scopes.pop(self, None)

    def free(self) -> None:
        """End the scope, and free what it made."""
        if self not in _open_scopes:  # it has ended already, and its positions mean nothing now
            return
        try:
            self.free_until(len(new_results))
        finally:
            self.keep()

    def free_until(self, end: int) -> None:
        """Free its results up to this position in the log, and all of its terms that nobody holds."""
        newer = Counter(new_results[end:])
        for head, count in self._take_results(end).items():
            _drop_results(head, count, newer[head])
        self._free_terms()

    def sweep(self) -> None:
        """Free the garbage of a long evaluation, such as the earlier states of a loop.

        A recursive template keeps its results: without them its work could grow exponentially.
        """
        for head, count in self._take_results(len(new_results)).items():
            if count > RESULTS_SPARED and not _may_be_recursive(head):
                _drop_results(head, count - RESULTS_SPARED, RESULTS_SPARED)
                count = RESULTS_SPARED
            new_results.extend([head] * count)
        self._free_terms()

    def _later_scopes(self) -> Iterator[Scope]:
        """Those that began after this one, here or in another thread. Shortening the logs moves them."""
        return takewhile(lambda other: other is not self, reversed(_open_scopes))

    def _take_results(self, end: int) -> Counter[Head]:
        """Take this scope's results out of the log, up to this position."""
        start = self.first_result
        counts = Counter(new_results[start:end])
        del new_results[start:end]
        for other in self._later_scopes():
            other.first_result = start + max(other.first_result - end, 0)
        return counts

    def _free_terms(self) -> None:
        """Take this scope's terms out of their tables, except those that are still held."""
        held, positions = [], []
        with building:
            try:
                for position in reversed(range(self.first_term, len(new_terms))):  # a term before its parts
                    term = new_terms.pop()
                    if getrefcount(term) > _REFERENCES_WHEN_UNUSED:
                        held.append(term)
                        positions.append(position)
                    else:
                        del term.head.terms[term.args]
            finally:
                new_terms.extend(reversed(held))
                positions.reverse()
                for other in self._later_scopes():
                    other.first_term = self.first_term + bisect_left(positions, other.first_term)


def _may_be_recursive(head: Head) -> bool:
    """Whether it calls itself, directly or not, or is a user's template that was passed to itself."""
    if not isinstance(head, Metafunction):
        return False
    key = () if is_in_library(head.owner) else next(reversed(head.memo), ())
    newest_args = key if type(key) is tuple else (key,)
    return head in heads_in([*bodies_of(head), *filter(is_function, newest_args)])


def _count_references_when_unused() -> int:
    """Those of a table, a variable and the call that counts them. The number differs between Pythons."""
    table = {(): Term()}
    term = table[()]
    return getrefcount(term)


_REFERENCES_WHEN_UNUSED = _count_references_when_unused()


def _drop_results(head: Head, count: int, newer: int) -> None:
    """Drop the `count` results that come just before the `newer` newest ones."""
    head.has_lost_results = True
    memo = head.memo
    spared = [memo.popitem() for _ in range(min(newer, len(memo)))]
    if count < len(memo) // 2:
        for _ in range(count):
            memo.popitem()
    else:
        older = list(islice(memo.items(), max(len(memo) - count, 0)))
        memo.clear()  # unlike popping, this gives the table's own memory back
        memo.update(older)
    memo.update(reversed(spared))


class unit:
    """Frees what was instantiated inside the `with` block. A result that is still held keeps its identity.

    >>> with unit():
    ...     kept = evaluate(reverse[type_list_n[1, 2]])
    >>> kept is evaluate(type_list_n[2, 1])
    True
    """

    def __init__(self) -> None:
        self._scopes: list[Scope] = []

    def __enter__(self) -> None:
        evaluator_lock.in_turn(lambda: self._scopes.append(Scope()))

    def __exit__(self, *exception: object) -> None:
        evaluator_lock.in_turn(lambda: self._scopes.pop().free())
