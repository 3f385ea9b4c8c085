"""The kernel operations that cross between lists and Python's own types.

Those that look into classes import what they need when they run: it is slow to load, and needs
typing_extensions, which a bare clone lacks.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..display import brief
from ..errors import TemplateError, expected, expected_list
from ..jit.evaluator import value_of
from ..run.definitions import Definition
from ..run.kernel import Kernel
from ..run.patterns import spread_index
from ..terms import (
    FALSE,
    TRUE,
    Arguments,
    Head,
    Term,
    Value,
    constant,
    is_list,
    is_term,
    is_text,
    items_of,
    list_from,
)
from . import callables
from .shapes import (
    ANNOTATED,
    NOT_REQUIRED,
    READ_ONLY,
    UNION,
    Entry,
    bare,
    constants,
    generic,
    is_constant,
    members_of,
    text_of,
)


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


def _entries(operation: str, cells: Value, pair: Head) -> list[Entry]:
    entries: dict[str, Value] = {}
    for item in _items(operation, cells):
        if not is_term(item, pair) or not is_text(item.args[0]):
            raise expected(operation, "a pair of a string and a type", item)
        key = text_of(item.args[0])
        if key in entries:
            raise TemplateError(f"the key {key[:80]!r} is given twice", operation)
        entries[key] = item.args[1]
    return list(entries.items())


def _as_map(entries: Iterable[Entry], pair: Head) -> Value:
    return list_from([pair.value((constant(name), value)) for name, value in entries])


# Tuples and unions

as_tuple = Kernel(lambda args: generic(tuple, _items("as_tuple", args[0])))
as_union = Kernel(lambda args: UNION.value(_items("as_union", args[0])))
as_literal = Kernel(lambda args: UNION.value(constants("as_literal", _items("as_literal", args[0]))))
from_union = Kernel(lambda args: list_from(members_of(args[0])))
from_literal = Kernel(lambda args: list_from(constants("from_literal", members_of(args[0]))))


# Records. A function that takes `pair` is given the head of that, which is declared above the core.

bare_type = Kernel(lambda args: bare(args[0]))


@Kernel
def field_names(args: Arguments) -> Value:
    from . import records

    return list_from([constant(name) for name in records.field_names(args[0])])


@Kernel
def type_of_field(args: Arguments) -> Value:
    from . import records

    return records.field_of(args[0], text_of(args[1])).type


@Kernel
def types_to_pass_on(args: Arguments) -> Value:
    from . import deriving

    return list_from([field.type for field in deriving.fields_to_pass_on(args[0])])


@Kernel
def only(args: Arguments) -> Value:
    from . import deriving

    return deriving.only(args[0], [text_of(name) for name in items_of(args[1])])


@Kernel
def retyped(args: Arguments) -> Value:
    from . import deriving

    return deriving.retyped(args[0], items_of(args[1]))


def record_from(pair: Head, lower: Callable[..., Value] | None = None) -> Kernel:
    """Its arguments are the fields, the name, and any records that the fields came from."""

    def run(args: Arguments) -> Value:
        from . import deriving

        cells, name, *sources = args
        if not is_text(name):
            raise expected("as_typed_dict", "a string as the name", name)
        return deriving.record_from(_entries("as_typed_dict", cells, pair), tuple(sources), text_of(name))

    return Kernel(run, lower)


@Kernel
def renamed(args: Arguments) -> Value:
    from . import deriving

    names = items_of(args[1])
    for name in names:
        if not is_text(name):
            raise expected("transform_keys", "a string as each new key", name)
    return deriving.renamed(args[0], [text_of(name) for name in names])


@Kernel
def without_defaults(args: Arguments) -> Value:
    from . import deriving

    return deriving.without_defaults(args[0])


@Kernel
def nested_in(args: Arguments) -> Value:
    from . import deriving

    return deriving.nested_in(args[0], args[1].__definition__)


def with_nested(on_type: Definition) -> Kernel:
    def run(args: Arguments) -> Value:
        from . import deriving

        return deriving.with_nested(args[0], args[1].__definition__, on_type)

    return Kernel(run)


# Classes


@Kernel
def metadata(args: Arguments) -> Value:
    of = bare(args[0])
    return list_from(of.args[1:] if is_term(of, ANNOTATED) else ())


@Kernel
def is_assignable(args: Arguments) -> Value:
    from . import subtyping

    for arg in args:
        if type(arg) is Term and not (arg.head.is_python_type or is_constant(arg)):
            raise expected("is_assignable", "one of Python's own types", arg)
    return TRUE if subtyping.is_assignable(*args) else FALSE


@Kernel
def arguments_as(args: Arguments) -> Value:
    from . import generics, structure

    of, written = args
    base, given = generics.generic_and_arguments(written)
    if not isinstance(base, type) or set(given) - {Any}:  # a strict checker wants a subscript
        raise expected("arguments_as", "a class, bare or with only Any as arguments, as the base", written)
    found = structure.arguments_as(of, base)
    if found is None:
        raise TemplateError(f"{brief(of)} is not derived from {brief(base)}", "arguments_as")
    return list_from([value_of(arg) for arg in found])


def members(pair: Head) -> Kernel:
    def run(args: Arguments) -> Value:
        from . import records

        found = records.facts_and_arguments(args[0])[0].members()
        if found is None:
            raise expected("members", "an Enum", args[0])
        return _as_map(found, pair)

    return Kernel(run)


# Functions


def _signature(operation: str, function: Value) -> tuple[list[Entry], Value]:
    from . import structure

    parts = structure.signature_in(function)
    if parts is None:
        raise expected(operation, "the type of a function", function)
    return parts


return_type = Kernel(lambda args: _signature("return_type", args[0])[1])


def parameters(pair: Head) -> Kernel:
    return Kernel(lambda args: _as_map(_signature("parameters", args[0])[0], pair))


def as_callable(pair: Head) -> Kernel:
    def run(args: Arguments) -> Value:
        entries = _entries("as_callable", args[0], pair)
        if problem := callables.misplaced(entries):
            raise TemplateError(problem, "as_callable")
        return callables.signature(entries, args[1])

    return Kernel(run)
