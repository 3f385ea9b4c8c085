"""Freeing what was instantiated, by scope.

A scope is a position in the logs of new terms and results, so its cost follows the work inside it.
Nothing is evicted while it is alive: a term that someone still holds stays in its table.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from sys import getrefcount
from threading import get_ident
from typing import Any

from ..locks import building
from ..terms import Arguments, Head, Term, new_results, new_terms
from . import turns
from .call_graph import heads_in, templates_under
from .definitions import Metafunction, is_function
from .memory import bytes_of_results, bytes_of_terms
from .sources import is_in_library

#: A sweep leaves this many results of each template, so that a loop's invariants are not computed again.
RESULTS_SPARED = 8

#: In the order that they began. A dictionary, since one of another thread may end first.
_open_scopes: dict[Scope, None] = {}


class Scope:
    """Everything that is instantiated from now on. Use it only in the thread's turn."""

    __slots__ = ("first_result", "first_term", "thread")

    def __init__(self) -> None:
        self.first_term, self.first_result = len(new_terms), len(new_results)
        self.thread = get_ident()
        _open_scopes[self] = None

    def entries(self) -> int:
        return len(new_terms) - self.first_term + len(new_results) - self.first_result

    def bytes_held(self) -> float:
        return bytes_of_terms(new_terms, self.first_term) + bytes_of_results(new_results, self.first_result)

    def keep(self) -> None:
        """End the scope. What it made now belongs to the scope around it, or else stays for good."""
        _open_scopes.pop(self, None)
        if not _open_scopes:
            new_terms.clear()
            new_results.clear()

    def free(self) -> None:
        """End the scope, and free what it made."""
        if self not in _open_scopes:  # it has ended already, and its positions mean nothing now
            return
        try:
            for head, count in self._take_results().items():
                _drop_newest(head.memo, count)
            self._free_terms()
            if len(_open_scopes) == 1:
                _survivors.adopt(self)
        finally:
            self.keep()

    def sweep(self) -> None:
        """Free the garbage of a long evaluation, such as the earlier states of a loop.

        A recursive template keeps its results: without them its work could grow exponentially.
        """
        for head, count in self._take_results().items():
            if count > RESULTS_SPARED and not _may_be_recursive(head):
                spared = list(islice(reversed(head.memo.items()), RESULTS_SPARED))
                _drop_newest(head.memo, count)
                head.memo.update(reversed(spared))
                count = RESULTS_SPARED
                del spared
            new_results.extend([head] * count)
        self._free_terms()

    def _later_scopes(self) -> Iterator[Scope]:
        """Those that began after this one, here or in another thread. Shortening the logs moves them."""
        return takewhile(lambda other: other is not self, reversed(_open_scopes))

    def _take_results(self) -> Counter[Head]:
        """Take this scope's results out of the log."""
        counts = Counter(new_results[self.first_result :])
        del new_results[self.first_result :]
        for other in self._later_scopes():
            other.first_result = min(other.first_result, self.first_result)
        return counts

    def _free_terms(self) -> None:
        """Take this scope's terms out of their tables, but for those that are still held."""
        held = []
        with building:
            try:
                while len(new_terms) > self.first_term:  # newest first: a term is newer than its parts
                    term = new_terms.pop()
                    if getrefcount(term) > _REFERENCES_WHEN_UNUSED:
                        held.append(term)
                    else:
                        del term.head.terms[term.args]
            finally:
                new_terms.extend(reversed(held))
                for other in self._later_scopes():
                    other.first_term = min(other.first_term, self.first_term)


def _may_be_recursive(head: Head) -> bool:
    """Whether it uses itself. A user's template may also be given itself as a function, and apply that."""
    if not isinstance(head, Metafunction):
        return False
    newest_args = () if is_in_library(head.owner) else next(reversed(head.memo), ())
    return head in templates_under(head) or head in heads_in(list(filter(is_function, newest_args)))


def _count_references_when_unused() -> int:
    """Those of a table, a variable and the call that counts them. The number differs between Pythons."""
    table = {(): Term()}
    term = table[()]
    return getrefcount(term)


_REFERENCES_WHEN_UNUSED = _count_references_when_unused()


class _Survivors:
    """Terms that outlived the outermost scope. They are tried again, since their holders let go in time."""

    def __init__(self) -> None:
        self.terms: list[Any] = []
        self.next_try = 0

    def adopt(self, scope: Scope) -> None:
        """Trying only when their number has doubled keeps the cost per term constant."""
        if len(self.terms) >= self.next_try:
            new_terms[scope.first_term : scope.first_term] = self.terms
            self.terms.clear()
            scope._free_terms()
            self.next_try = 2 * scope.entries()
        self.terms += new_terms[scope.first_term :]


_survivors = _Survivors()


def _drop_newest(memo: dict[Arguments, Any], count: int) -> None:
    if count < len(memo) // 2:
        for _ in range(count):
            memo.popitem()
        return
    kept = dict(islice(memo.items(), max(len(memo) - count, 0)))
    memo.clear()  # unlike popping, this gives the table's own memory back
    memo.update(kept)


def _forget_other_threads() -> None:
    for scope in [scope for scope in _open_scopes if scope.thread != get_ident()]:
        del _open_scopes[scope]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_other_threads)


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
        turns.in_turn(lambda: self._scopes.append(Scope()))

    def __exit__(self, *exception: object) -> None:
        turns.in_turn(lambda: self._scopes.pop().free())
