"""The kernel operations that cross between lists and Python's own types.

Those that look into classes are imported when they first run. They are slow to load, and need
typing_extensions, which a bare clone lacks.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from ..core.errors import TemplateError, expected, expected_list
from ..core.hints.shapes import ANNOTATED, UNION, Entry, bare, constants, generic, members_of, text_of
from ..core.run.kernel import Kernel
from ..core.terms import Arguments, Value, is_list, is_term, is_text, items_of, list_from
from ..tuples import pair


def deferred(path: str, lower: Callable[..., Value] | None = None) -> Kernel:
    """The operation for a function in this package, such as "deriving.only"."""
    module, _, name = path.rpartition(".")
    return Kernel(lambda args: getattr(import_module(f".{module}", __package__), name)(*args), lower)


def items_in(operation: str, cells: Value) -> Arguments:
    if not is_list(cells):
        raise expected_list(operation, cells)
    return tuple(items_of(cells))


def entries_in(operation: str, cells: Value) -> list[Entry]:
    """Those of a list of `pair[name, type]`."""
    entries: dict[str, Value] = {}
    for item in items_in(operation, cells):
        if not is_field(item):
            raise expected(operation, "a pair of a string and a type", item)
        if (key := text_of(item.args[0])) in entries:
            raise TemplateError(f"the key {key[:80]!r} is given twice", operation)
        entries[key] = item.args[1]
    return list(entries.items())


def is_field(value: Value) -> bool:
    return is_term(value, pair.__definition__) and is_text(value.args[0])


def _notes_on(of: Value) -> list[Value]:
    if is_term(of, ANNOTATED):
        return [*of.args[1:], *_notes_on(of.args[0])]
    return [note for member in of.args for note in _notes_on(member)] if is_term(of, UNION) else []


as_tuple = Kernel(lambda args: generic(tuple, items_in("as_tuple", args[0])))
as_union = Kernel(lambda args: UNION.value(items_in("as_union", args[0])))
as_literal = Kernel(lambda args: UNION.value(constants("as_literal", items_in("as_literal", args[0]))))
from_union = Kernel(lambda args: list_from(members_of(args[0])))
from_literal = Kernel(lambda args: list_from(constants("from_literal", members_of(args[0]))))
bare_type = Kernel(lambda args: bare(args[0]))
metadata = Kernel(lambda args: list_from(_notes_on(bare(args[0]))))
