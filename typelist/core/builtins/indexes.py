"""More `intrinsics`: those that use a hash table where the notation has to search."""

from collections.abc import Callable, Collection
from typing import Any
from weakref import WeakKeyDictionary

from ..recursion import Steps, finish
from ..run.meter import check_budget
from ..terms import FALSE, TRUE, Arguments, Term, Value, empty_list, items_of, list_of_values
from .primitives import is_derived

MOST_INDEXES = 16


def _cached_index(build: Callable[[list[Value]], Any]) -> Callable[[Value], Any]:
    """Caches the index that `build` makes of a list's items.

    Only the last few are kept: an index of each state of a growing list would take quadratic memory.
    """
    indexes: WeakKeyDictionary[Term, Any] = WeakKeyDictionary()

    def index_of(cells: Value) -> Any:
        index = indexes.pop(cells, None)
        if index is None:
            check_budget()
            index = build(items_of(cells))
            if len(indexes) >= MOST_INDEXES:
                del indexes[next(iter(indexes))]
        indexes[cells] = index
        return index

    return index_of


_items = _cached_index(frozenset)
_entries = _cached_index(lambda pairs: {pair.args[0]: pair for pair in reversed(pairs)})


def contains(args: Arguments) -> Value:
    item, cells = args
    return TRUE if cells is not empty_list and item in _items(cells) else FALSE


def entry(args: Arguments) -> Value:
    key, cells = args
    return _entries(cells)[key]


def bases_first(args: Arguments) -> Value:
    """Place each item after its bases, which are looked up by its MRO and not searched for."""
    items = items_of(args[0])
    unplaced: dict[Value, set[int]] = {}
    for index, item in enumerate(items):
        unplaced.setdefault(item, set()).add(index)
    # An abstract class or a protocol can be the base of a class that does not have it in its MRO.
    virtual_bases = [
        item
        for item in unplaced
        if isinstance(item, type) and type(item).__subclasscheck__ is not type.__subclasscheck__
    ]
    placed: list[Value] = []

    def place(indices: Collection[int]) -> Steps:
        for index in sorted(indices):
            item = items[index]
            if index in unplaced[item]:
                unplaced[item].remove(index)
                if isinstance(item, type):
                    check_budget()
                    named = vars(item).get("__ancestors__", item.__mro__)
                    bases = [
                        base
                        for base in {*named, *virtual_bases}
                        if unplaced.get(base) and _is_base(base, item)
                    ]
                    yield place({other for base in bases for other in unplaced[base] if other in indices})
                placed.append(item)

    finish(place(range(len(items))))
    return list_of_values(placed)


def _is_base(base: type, derived: type) -> bool:
    return is_derived(derived, base) and not is_derived(base, derived)
