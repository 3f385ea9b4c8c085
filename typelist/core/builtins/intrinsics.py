"""Plain Python for the few list operations where the benchmarks showed the need.

Each stands in for a definition in the notation, which remains its meaning: the tests hold the two
together. The arguments have passed the checks of the template's signature.
"""

import itertools

from ..run.meter import check_budget, hasten_checkpoint
from ..terms import CELL, Arguments, Term, Value, empty_list, items_of, list_of_values

ITEMS_BETWEEN_CHECKS = 1000


def _items(cells: Value) -> list[Value]:
    hasten_checkpoint(length((cells,)))
    return items_of(cells)


def length(args: Arguments) -> Value:
    return 0 if args[0] is empty_list else args[0].size


def drop(args: Arguments) -> Value:
    count, cells = args
    hasten_checkpoint(count)
    for _ in range(count):
        cells = cells.args[1]
    return cells


def normalize(args: Arguments) -> Value:
    cells: Value = empty_list
    pending = [args[0]]
    for step in itertools.count(1):  # last item first, so each goes onto the front
        if not pending:
            break
        if step % ITEMS_BETWEEN_CHECKS == 0:  # nested lists can share their items, and so hide a great many
            check_budget()
        item = pending.pop()
        if type(item) is Term and item.head is CELL:
            pending += item.args
        elif item is not empty_list:
            cells = CELL.value((item, cells))
    return cells


def unique_first(args: Arguments) -> Value:
    return list_of_values(dict.fromkeys(_items(args[0])))


def type_count(args: Arguments) -> Value:
    return _items(args[1]).count(args[0])


def shuffle(args: Arguments) -> Value | None:
    items, keys = map(_items, args)
    if len(items) != len(keys) or set(map(type, keys)) != {int}:
        return None
    return list_of_values([items[index] for index in sorted(range(len(keys)), key=keys.__getitem__)])
