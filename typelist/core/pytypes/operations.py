"""The kernel operations that cross between lists and Python's own types."""

from __future__ import annotations

from ..errors import TemplateError, expected, expected_list
from ..run.definitions import Definition
from ..run.kernel import Kernel
from ..run.patterns import spread_index
from ..terms import Arguments, Head, Term, Value, constant, is_list, is_term, is_text, items_of, list_from
from .shapes import NOT_REQUIRED, READ_ONLY, UNION, constants, generic, members_of, typed_dict


class QualifierSpelling(Definition):
    """The definition of `not_required` or `read_only`, whose terms are those of `typing`'s qualifiers."""

    __slots__ = ()

    def term(self, args: Arguments) -> Term:
        return self._shape().term(args) if spread_index(args) is None else super().term(args)

    def value(self, args: Arguments) -> Term:
        return self._shape().value(args)

    def _shape(self) -> Head:
        return READ_ONLY if self.name == "read_only" else NOT_REQUIRED


def _items(operation: str, cells: Value) -> Arguments:
    if not is_list(cells):
        raise expected_list(operation, cells)
    return tuple(items_of(cells))


as_tuple = Kernel(lambda args: generic(tuple, _items("as_tuple", args[0])))
as_union = Kernel(lambda args: UNION.value(_items("as_union", args[0])))
as_literal = Kernel(lambda args: UNION.value(constants("as_literal", _items("as_literal", args[0]))))
from_union = Kernel(lambda args: list_from(members_of(args[0])))
from_literal = Kernel(lambda args: list_from(constants("from_literal", members_of(args[0]))))


def fields(pair: Head) -> Kernel:
    """`fields`, given the head of `pair`."""

    def run(args: Arguments) -> Value:
        from .records import entries_in  # it needs typing_extensions, which a bare clone lacks

        entries = entries_in(args[0])
        if entries is None:
            raise expected("fields", "a TypedDict, a dataclass or a NamedTuple", args[0])
        return list_from([pair.value((constant(name), value)) for name, value in entries])

    return Kernel(run)


def as_typed_dict(pair: Head) -> Kernel:
    """`as_typed_dict`, given the head of `pair`."""

    def run(args: Arguments) -> Value:
        cells, name = args
        if not is_text(name):
            raise expected("as_typed_dict", "a string as the name", name)
        entries: dict[str, Value] = {}
        for field in _items("as_typed_dict", cells):
            if not is_term(field, pair) or not is_text(field.args[0]):
                raise expected("as_typed_dict", "a pair of a string and a type", field)
            key = field.args[0].args[1]
            if key in entries:
                raise TemplateError(f"the key {key[:80]!r} is given twice", "as_typed_dict")
            entries[key] = field.args[1]
        return typed_dict(entries.items(), name.args[1])

    return Kernel(run)
