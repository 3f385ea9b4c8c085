"""A term becomes a `typing` object, or a plain Python value."""

from __future__ import annotations

import operator
import typing
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from types import GenericAlias, NoneType
from typing import Any
from weakref import WeakValueDictionary

from ..display import brief
from ..errors import TemplateError, expected_list
from ..recursion import Steps, each, finish
from ..run.limits import meter
from ..run.memory import BYTES_PER_ENTRY, BYTES_PER_POINTER
from ..terms import CELL, CLOSURE, CONSTANT, Term, Value, is_list, is_term, items_of
from .shapes import (
    ANNOTATED,
    GENERIC,
    NOT_REQUIRED,
    OPAQUE,
    READ_ONLY,
    TYPED_DICT,
    UNION,
    entries_of,
    held_by,
    is_constant,
)

MOST_JOINED = 50  # members of a union; joining them with `|` reads better, but is quadratic

_forms: Any = typing  # a checker would take their subscripts for annotations

#: Gives the object that users get for a term which has no spelling in Python, such as a function.
Box = Callable[[Term], Any]

#: One class for each computed TypedDict, for as long as anyone holds it.
_typed_dicts: WeakValueDictionary[Term, type] = WeakValueDictionary()


def as_annotation(value: Value, box: Box) -> Any:
    """A value as Python spells that type. Lists and other data have no other spelling, and are boxed."""
    return finish(_Writer(box).write(value))


def as_python(value: Value, box: Box) -> Any:
    """A list as a list, other data as a tuple, and a constant as itself. Call it inside an evaluation."""

    def convert(value: Value) -> Any:
        if is_constant(value):
            return _content(value)
        if is_list(value):
            return convert_all(list, items_of(value))
        if type(value) is not Term:
            return value
        if value.head.is_python_type:
            return as_annotation(value, box)
        if value.head is CELL:
            raise expected_list("to_python", value)
        return box(value) if value.head is CLOSURE else convert_all(tuple, value.args)

    def convert_all(container: type, parts: Sequence[Value]) -> Steps:
        # Parts are shared, so a small term can unfold without end.
        meter.budget.other_bytes += BYTES_PER_ENTRY + BYTES_PER_POINTER * len(parts)
        meter.budget.check_time_and_memory()
        converted = []
        for part in parts:
            converted.append(part if type(part) is int else (yield convert(part)))
        return container(converted)

    return finish(convert(value))


class _Writer:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.written: dict[Term, Any] = {}  # parts are shared, so a small term can have a great many

    def write(self, value: Value) -> Steps:
        if value is NoneType:
            return None
        if is_constant(value):
            return _forms.Literal[_content(value)]
        if type(value) is not Term:
            return vars(value).get("__alias__", value)
        if not value.head.is_python_type:
            return self.box(value)
        if value not in self.written:
            try:
                self.written[value] = yield self.python_type(value)
            except TemplateError:
                raise
            except TypeError as error:
                raise TemplateError(f"Python has no type {brief(value)}: {error}") from None
        return self.written[value]

    def python_type(self, term: Term) -> Steps:
        head = term.head
        if head is OPAQUE:
            return held_by(term)
        if head is UNION:
            return (yield self.union(term))
        if head is TYPED_DICT:
            return (yield self.typed_dict(term))
        first, rest = (yield self.write(term.args[0])), term.args[1:]
        if head is NOT_REQUIRED or head is READ_ONLY:
            return getattr(_extensions(), head.name)[first]
        if head is ANNOTATED:
            notes = yield from each(
                lambda note: _content(note) if is_constant(note) else self.write(note), rest
            )
            return _forms.Annotated[first, *notes]
        args = list((yield from each(self.write, rest)))
        if first is Callable and head is GENERIC:
            return first[args[:-1], args[-1]]
        if first is typing.Unpack and type(args[0]) is GenericAlias:
            return next(iter(args[0]))  # as `*tuple[int, ...]` is written
        return first[args[0] if len(args) == 1 and type(args[0]) is not tuple else tuple(args)]

    def union(self, term: Term) -> Steps:
        constants = [member for member in term.args if is_constant(member) and member is not NoneType]
        members = list((yield from each(self.write, term.args[len(constants) :])))  # constants sort first
        if constants:
            members.insert(0, _forms.Literal[tuple([_content(member) for member in constants])])
        if not members:
            return typing.Never
        if len(members) <= MOST_JOINED:
            with suppress(TypeError):  # not everything that Union takes has the operator
                return reduce(operator.or_, members)
        try:
            return _forms.Union[tuple(members)]
        except TypeError:  # before 3.11.9 and 3.12.3, Union hashes the metadata of its members
            members = [NoneType if member is None else member for member in members]
            return type(_forms.Union[int, str])(typing.Union, tuple(members))

    def typed_dict(self, term: Term) -> Steps:
        made = _typed_dicts.get(term)
        if made is None:
            hints = {}
            for key, value in entries_of(term):
                hints[key] = yield self.write(value)
            new = _extensions().TypedDict(term.args[0].args[1], hints)
            new.__module__, new.__term__ = "typelist", term  # which is what it is read as
            made = _typed_dicts[term] = new
        return made


def _extensions() -> Any:
    import typing_extensions  # only records need it, and a bare clone lacks it

    return typing_extensions


def _content(constant: Value) -> Any:
    return constant.args[1] if is_term(constant, CONSTANT) else None if constant is NoneType else constant
