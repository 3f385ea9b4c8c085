"""Spelling a term as Python spells that type."""

from __future__ import annotations

import operator
import sys
import typing
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from itertools import groupby
from types import GenericAlias, NoneType
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, each, finish
from ..terms import Term, Value
from .shapes import (
    ANNOTATED,
    DELAYED,
    GENERIC,
    NOT_REQUIRED,
    OPAQUE,
    OPEN,
    READ_ONLY,
    SIGNATURE,
    TYPED_DICT,
    UNION,
    WRITTEN_UNION,
    content_of,
    held_by,
    is_constant,
)

MOST_JOINED = 50  # members of a union; joining them with `|` reads better, but is quadratic

_forms: Any = typing  # a checker would take their subscripts for annotations

#: Gives the object that users get for a term which has no spelling in Python, such as a function.
Box = Callable[[Term], Any]

#: One class for each computed record or signature, for as long as anyone holds it.
computed_classes: WeakValueDictionary[Term, type] = WeakValueDictionary()


class Writer:
    """Writes one result. It calls `classes` only if the result has a computed record or signature."""

    #: Loads the module that makes classes of records and signatures. That lies above the core, so the
    #: package's `__init__` sets this.
    load_classes: ClassVar[Callable[[], Any]]

    def __init__(self, box: Box, classes: Callable[[], Any]) -> None:
        self.box = box
        self.classes = classes
        self.written: dict[Term, Any] = {}  # each shared part is written once
        self.new_classes: dict[Term, type] = {}

    def write_whole(self, value: Value) -> Any:
        written = finish(self.write(value))
        if self.new_classes:
            self.classes().publish(self.new_classes, self.box)
        return written

    def write(self, value: Value) -> Steps:
        if value is NoneType:
            return None
        if is_constant(value):
            return _forms.Literal[content_of(value)]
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
            thing = held_by(term)
            if type(thing) is not tuple:
                return thing
            # It fills a ParamSpec, and holds terms if it was written with type variables.
            return (yield from each(lambda item: self.write(item) if type(item) is Term else item, thing))
        if head is UNION or head is WRITTEN_UNION:
            return (yield self.union(term))
        if (made := computed_classes.get(term)) is not None:
            return made
        if head is TYPED_DICT:
            return (yield self.classes().typed_dict_for(term, self))
        if head is SIGNATURE:
            return (yield self.classes().protocol_for(term, self))
        if head is DELAYED:
            raise TemplateError("the type of a field is defined in terms of itself")
        first, rest = (yield self.write(term.args[0])), term.args[1:]
        if head is NOT_REQUIRED or head is READ_ONLY:
            return _around(getattr(self.classes().typing_extensions, head.name)[Any], first)
        if head is ANNOTATED:
            notes = yield from each(
                lambda note: content_of(note) if is_constant(note) else self.write(note), rest
            )
            if isinstance(first, type):  # a cached subscript cannot reorder a plain class
                return _forms.Annotated[first, *notes]
            return _around(_forms.Annotated[Any, *notes], first)
        if head is not GENERIC and head is not OPEN:  # the kind of a parameter has no spelling
            return first
        args = list((yield from each(self.write, rest)))
        if first is Callable and head is GENERIC:
            return first[args[:-1], args[-1]]
        if first is typing.Unpack and type(args[0]) is GenericAlias:
            return next(iter(args[0]))  # as `*tuple[int, ...]` is written
        return first[args[0] if len(args) == 1 and type(args[0]) is not tuple else tuple(args)]

    def union(self, term: Term) -> Steps:
        members = []
        for are_constants, run in groupby(term.args, lambda arg: is_constant(arg) and arg is not NoneType):
            if are_constants:
                members.append(_forms.Literal[tuple(map(content_of, run))])
            else:
                members += yield from each(self.write, run)
        if len(members) <= 1:
            return members[0] if members else typing.Never
        types = tuple([NoneType if member is None else member for member in members])
        union = None
        with suppress(TypeError):  # some members lack `|`; before 3.11.9, Union needs hashable metadata
            union = reduce(operator.or_, members) if len(members) <= MOST_JOINED else _forms.Union[types]
        if sys.version_info >= (3, 14):
            return _forms.Union[types] if union is None else union
        # Union's cache may have given members that are equal, but were written in another order.
        is_exact = union is not None and all(map(operator.is_, union.__args__, types))
        return union if is_exact else type(_forms.Union[int, str])(typing.Union, types)


def _around(form: Any, inner: Any) -> Any:
    """`form[inner]`, but without typing's cache, which may return an equal union in another order."""
    return form.copy_with((NoneType if inner is None else inner,))
