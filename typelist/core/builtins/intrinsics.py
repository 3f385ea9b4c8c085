"""Plain Python for the few list operations where the benchmarks showed the need.

Each stands in for a definition in the notation, which remains its meaning: the tests hold the two
together. The arguments have passed the checks of the template's signature.
"""

import itertools

from ..run.kernel import LONG_PACK
from ..run.limits import meter
from ..terms import CELL, Arguments, Term, Value, empty_list, items_of, list_of_values


def length(args: Arguments) -> Value:
    return 0 if args[0] is empty_list else args[0].size


def drop(args: Arguments) -> Value:
    count, cells = args
    for _ in range(count):
        cells = cells.args[1]
    return cells


def normalize(args: Arguments) -> Value:
    cells: Value = empty_list
    pending = [args[0]]
    for step in itertools.count(1):  # last item first, so each goes onto the front
        if not pending:
            break
        if step % LONG_PACK == 0:  # nested lists can share their items, and so hide a great many
            meter.budget.check_time_and_memory()
        item = pending.pop()
        if type(item) is Term and item.head is CELL:
            pending += item.args
        elif item is not empty_list:
            cells = CELL.value((item, cells))
    return cells


def unique_first(args: Arguments) -> Value:
    return list_of_values(dict.fromkeys(items_of(args[0])))


def type_count(args: Arguments) -> Value:
    return items_of(args[1]).count(args[0])


def shuffle(args: Arguments) -> Value | None:
    items, keys = map(items_of, args)
    if len(items) != len(keys) or set(map(type, keys)) != {int}:
        return None
    return list_of_values([items[index] for index in sorted(range(len(keys)), key=keys.__getitem__)])
