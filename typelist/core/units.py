"""Freeing what was instantiated, by scope.

Tables keep their order of insertion, so a scope only has to note how long each one was. Nothing is
evicted while it is alive: a term that someone still holds goes back into its table.
"""

from __future__ import annotations

from _weakref import ref
from itertools import islice
from typing import Any

from . import turns
from .terms import Arguments, Head, live_heads
from .turns import building

_open_scopes: list[Scope] = []


class Scope:
    """Everything that is instantiated from now on. Use it only in the thread's turn."""

    def __init__(self) -> None:
        self.sizes = {head: (len(head.terms), len(head.memo)) for head in live_heads()}
        _open_scopes.append(self)

    def keep(self) -> None:
        _open_scopes.remove(self)

    def free(self) -> None:
        self.keep()
        with building:
            released: list[ref[Any]] = []
            try:
                for head in live_heads():
                    terms, results = self.sizes.get(head, (0, 0))
                    _truncate(head.memo, results)
                    released.extend(map(ref, islice(reversed(head.terms.values()), _excess(head, terms))))
                    _truncate(head.terms, terms)
                    for other in _open_scopes:  # another thread's scope may have begun later
                        other.lower(head, terms, results)
                _survivors.release_if_doubled(released)  # last, since it shortens the tables
            finally:
                _survivors.restore(released)

    def lower(self, head: Head, terms: int, results: int) -> None:
        if head in self.sizes:
            own_terms, own_results = self.sizes[head]
            self.sizes[head] = min(own_terms, terms), min(own_results, results)


class _Survivors:
    """Terms that outlived their scope. They are tried again, since their holders let go in time."""

    def __init__(self) -> None:
        self.terms: list[ref[Any]] = []
        self.next_try = 0

    def release_if_doubled(self, released: list[ref[Any]]) -> None:
        """Trying only when their number has doubled keeps the cost per term constant."""
        if _open_scopes or len(self.terms) < self.next_try:
            return
        survivors, self.terms, self.next_try = self.terms, [], 0
        released.extend(survivors)
        for reference in survivors:
            if (term := reference()) is not None:
                del term.head.terms[term.args]

    def restore(self, released: list[ref[Any]]) -> None:
        for reference in released:
            if (term := reference()) is not None:
                term.head.terms[term.args] = term
                if not _open_scopes:  # or else it now belongs to the scope around
                    self.terms.append(reference)
        self.next_try = self.next_try or 2 * len(self.terms)


_survivors = _Survivors()


def _excess(head: Head, size: int) -> int:
    return max(len(head.terms) - size, 0)


def _truncate(table: dict[Arguments, Any], size: int) -> None:
    if len(table) <= 2 * size:
        while len(table) > size:
            table.popitem()
        return
    kept = dict(islice(table.items(), size))
    try:
        table.clear()  # unlike popping, this gives the table's own memory back
    finally:
        table.update(kept)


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
        with turns.Turn():
            self._scopes.append(Scope())

    def __exit__(self, *exception: object) -> None:
        with turns.Turn():
            self._scopes.pop().free()
