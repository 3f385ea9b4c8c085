"""A term becomes a `typing` object."""

from __future__ import annotations

import operator
import typing
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from types import GenericAlias, NoneType
from typing import Any
from weakref import WeakValueDictionary

import typing_extensions

from ..errors import TemplateError, brief
from ..terms import CONSTANT, Term, Value, is_term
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

_forms: Any = typing_extensions  # a checker would take their subscripts for annotations

#: One class for each computed TypedDict, for as long as anyone holds it.
_typed_dicts: WeakValueDictionary[Term, type] = WeakValueDictionary()


def as_annotation(value: Value) -> Any:
    """A value as Python spells that type. Lists and other data have no other spelling, and stay terms."""
    return _Writer().write(value)


class _Writer:
    def __init__(self) -> None:
        self.written: dict[Term, Any] = {}  # parts are shared, so a small term can have a great many

    def write(self, value: Value) -> Any:
        if value is NoneType:
            return None
        if is_constant(value):
            return _forms.Literal[_content(value)]
        if type(value) is not Term:
            return vars(value).get("__alias__", value)
        if not value.head.is_ordinary:
            return value
        if value not in self.written:
            try:
                self.written[value] = self.ordinary(value)
            except TemplateError:
                raise
            except TypeError as error:
                raise TemplateError(f"Python has no type {brief(value)}: {error}") from None
        return self.written[value]

    def ordinary(self, term: Term) -> Any:
        head = term.head
        if head is OPAQUE:
            return held_by(term)
        if head is UNION:
            return self.union(term)
        if head is TYPED_DICT:
            return self.typed_dict(term)
        first, rest = self.write(term.args[0]), term.args[1:]
        if head is NOT_REQUIRED or head is READ_ONLY:
            return getattr(_forms, head.name)[first]
        if head is ANNOTATED:
            notes = [_content(note) if is_constant(note) else self.write(note) for note in rest]
            return _forms.Annotated[first, *notes]
        args = [self.write(arg) for arg in rest]
        if first is Callable and head is GENERIC:
            return first[args[:-1], args[-1]]
        if first is typing.Unpack and type(args[0]) is GenericAlias:
            return next(iter(args[0]))  # as `*tuple[int, ...]` is written
        return first[args[0] if len(args) == 1 and type(args[0]) is not tuple else tuple(args)]

    def union(self, term: Term) -> Any:
        constants = [member for member in term.args if is_constant(member) and member is not NoneType]
        members = [self.write(member) for member in term.args[len(constants) :]]  # constants sort first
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

    def typed_dict(self, term: Term) -> type:
        made = _typed_dicts.get(term)
        if made is None:
            hints = {key: self.write(value) for key, value in entries_of(term)}
            new = _forms.TypedDict(term.args[0].args[1], hints)
            new.__module__, new.__term__ = "typelist", term  # which is what it is read as
            made = _typed_dicts[term] = new
        return made


def _content(constant: Value) -> Any:
    return constant.args[1] if is_term(constant, CONSTANT) else None if constant is NoneType else constant
