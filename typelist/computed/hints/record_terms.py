"""A computed TypedDict as a term: `TYPED_DICT(name, key, T, key, T)`.

A source class may declare more than types: defaults, constraints, configuration. These are stored by wrapping
the record's name or a field's key in `NOTED`. The types are never wrapped, so patterns still match them, and
two records with the same plain fields are one term.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.hints.shapes import NOTED, TYPED_DICT, text_of
from ...core.terms import TRUE, Term, Value, constant, empty_type

UNNAMED = "TypedDict"


class Field(NamedTuple):
    name: str
    type: Value  # it may be `qualified`
    has_default: bool = False
    spelling: Value | None = None  # the type with its unions as they were written, if that differs
    options: Value | None = None  # an opaque `Options`: the default itself, and all else that was declared


class Record(NamedTuple):
    fields: Sequence[Field]
    name: str = UNNAMED
    extra_items: Value | None = None  # PEP 728's type of all other keys; `NEVER` if the record is closed
    rules: Value | None = None  # an opaque `Rules`: configuration, and hooks on the whole record


def record_term(record: Record) -> Term:
    parts = [_noted(record.name, record.extra_items, record.rules)]
    for field in record.fields:
        parts += (
            _noted(field.name, TRUE if field.has_default else None, field.spelling, field.options),
            field.type,
        )
    return TYPED_DICT.term(tuple(parts))


def parts_of(term: Term) -> Record:
    """The inverse of `record_term`. A field's type may be `DELAYED`; `record_of` computes those."""
    fields = []
    for key, of in zip(term.args[1::2], term.args[2::2], strict=True):
        has_default, spelling, options = _notes_on(key, 3)
        fields.append(Field(text_of(key), of, has_default is TRUE, spelling, options))
    return Record(fields, text_of(term.args[0]), *_notes_on(term.args[0], 2))


def _noted(name: str, *notes: Value | None) -> Value:
    if notes.count(None) == len(notes):
        return constant(name)
    return NOTED.term((constant(name), *[empty_type if note is None else note for note in notes]))


def _notes_on(name: Term, count: int) -> list[Value | None]:
    if name.head is not NOTED:
        return [None] * count
    return [None if note is empty_type else note for note in name.args[1:]]
