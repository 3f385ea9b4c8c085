"""A computed TypedDict as a term: `TYPED_DICT(name, key, T, key, T)`.

What a source record declared beyond its types rides on the name and the keys, which are then `NOTED`.
So the types stay plain for patterns, and a record with nothing to note has the same term however it was made.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..terms import TRUE, Term, Value, constant, empty_type
from .shapes import NOTED, TYPED_DICT, text_of

UNNAMED = "TypedDict"


class Field(NamedTuple):
    name: str
    type: Value  # it may be `qualified`
    has_default: bool = False
    spelling: Value | None = None  # the type with its unions as they were written, if that differs
    options: Value | None = None  # an opaque `Options`: the default itself, and constraints


class Record(NamedTuple):
    fields: Sequence[Field]
    name: str = UNNAMED
    extra_items: Value | None = None  # PEP 728's type of all other keys; `NEVER` if the record is closed
    config: Value | None = None  # an opaque pydantic configuration


def record_term(record: Record) -> Term:
    parts = [_noted(record.name, record.extra_items, record.config)]
    for field in record.fields:
        parts += (
            _noted(field.name, TRUE if field.has_default else None, field.spelling, field.options),
            field.type,
        )
    return TYPED_DICT.term(tuple(parts))


def parts_of(term: Term) -> Record:
    """The inverse of `record_term`. A field's type may be `DELAYED`; `records.record_of` computes those."""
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
