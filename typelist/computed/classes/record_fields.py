"""The fields of any record: a class, a checker's stand-in for one, or a computed TypedDict.

A field is read alone, so one that is left out is never resolved. A computed TypedDict may hold a `DELAYED`
in place of a field's type. That is how a recursive type is a finite term, and how a type that cannot be read
is an error only for those who need it.
"""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from ...core.display import brief
from ...core.errors import LimitError, TemplateError, expected
from ...core.hints.shapes import (
    DELAYED,
    TYPED_DICT,
    WRITTEN_UNION,
    bare,
    is_record,
    qualified,
    text_of,
    unqualified,
)
from ...core.jit.evaluator import value_of
from ...core.run.definitions import definition_of
from ...core.run.substitution import parts_in, rewritten
from ...core.terms import Arguments, Head, Term, Value, constant, is_term
from ..hints.field_hints import Mode, canonical, in_mode
from ..hints.record_terms import UNNAMED, Field, Record, parts_of
from ..libraries import library_of
from .class_cache import remembered
from .facts import Facts
from .generics import class_and_arguments, generic_and_arguments
from .runtime_facts import facts_of

#: Deeper than this, records are taken to be recursive: `Nest[T]` may hold a `Nest[list[T]]`, and so on.
MOST_NESTED = 100

_FIELDS = Head("field")  # its memo has each field that has been read, by its record and its name
_CYCLES = Head("cycle")  # its memo has the same keys, for the fields whose types mention their own record
#: The classes behind each computed record. They are kept beside the term, since equal records are one term.
_sources: WeakKeyDictionary[Term, list[Any]] = WeakKeyDictionary()


class _Thread(threading.local):
    def __init__(self) -> None:
        self.waiting: list[Arguments] = []  # the fields whose types are being computed, outermost first


_thread = _Thread()


class _Computed(Facts):
    is_model = True

    def __init__(self, term: Term) -> None:
        self.record = parts_of(term)
        self.fields = {field.name: field for field in self.record.fields}

    def field_names(self) -> Sequence[str]:
        return list(self.fields)

    def field(self, name: str, args: Arguments) -> Field:
        return self.fields[name]

    def extra_items(self, args: Arguments) -> Value | None:
        return self.record.extra_items

    def rules(self) -> Value | None:
        return self.record.rules


_facts_of_term = remembered(_Computed)


def facts_and_arguments(value: Value) -> tuple[Facts, Arguments]:
    """The facts about a type's class, and its type arguments."""
    if is_term(value, TYPED_DICT):
        return _facts_of_term(value), ()
    cls, args = class_and_arguments(value)
    return (facts_of(cls) if isinstance(cls, type) else Facts()), args


def field_names(record: Value) -> Sequence[str]:
    names = facts_and_arguments(record)[0].field_names()
    if names is None:
        raise not_a_record("fields", record)
    return names


def not_a_record(operation: str, got: Value) -> TemplateError:
    return expected(operation, "a record, such as a TypedDict, a dataclass or a pydantic model", got)


def record_of(record: Value) -> Record:
    """All that is known of a record, with the type of every field."""
    fields = [field_of(record, name) for name in field_names(record)]
    return like(record, fields, text_of(record.args[0]) if is_term(record, TYPED_DICT) else UNNAMED)


def like(record: Value, fields: Sequence[Field], name: str = UNNAMED) -> Record:
    """These fields, with the record's rule for other keys, and its other rules."""
    facts, args = facts_and_arguments(record)
    extra_items = facts.extra_items(args)
    return Record(fields, name, None if extra_items is None else value_of(extra_items), facts.rules())


def sources_of(record: Value) -> list[Any]:
    """The record's own class; or, for a computed one, each class that it has been derived from."""
    return _sources.get(record, []) if is_record(record) else [generic_and_arguments(record)[0]]


def source_of(record: Value) -> Any:
    """The first of those classes. None if the record was made from a list of fields alone."""
    return next(iter(sources_of(record)), None)


def source_keys(record: Value) -> set[str]:
    """Each name and alias of a field in those classes."""
    libraries = [library_of(source) for source in sources_of(record)]
    return {key for library in libraries if library for key in library.field_keys()}


def note_sources(derived: Term, *records: Value) -> Term:
    sources = [source for record in (derived, *records) for source in sources_of(record)]
    _sources[derived] = list(dict.fromkeys(sources))
    return derived


def field_of(record: Value, name: str) -> Field:
    """A field with its type. That is `DELAYED` only if it is asked for while it is being computed."""
    key = record, name
    if key in _FIELDS.memo:
        known: Field = _FIELDS.memo[key]
        return known
    if key in _thread.waiting:
        for waiting in _thread.waiting[_thread.waiting.index(key) :]:
            if waiting not in _CYCLES.memo:
                _CYCLES.remember(waiting, True)
        return _delayed(record, name)
    facts, args = facts_and_arguments(record)
    _thread.waiting.append(key)
    try:
        field = _evaluated(facts.field(name, args))
    except TemplateError as error:
        if not isinstance(error, LimitError) and not is_term(record, TYPED_DICT):
            problem = error.problem if error.operation in (None, "fields") else error.message
            error.problem = f"cannot read the field {name!r} of {brief(record)}: {problem}"
            error.operation, error.args = "fields", (error.problem,)
        raise
    finally:
        _thread.waiting.pop()
    _FIELDS.remember(key, field)
    return field


def field_or_delayed(record: Value, name: str) -> Field:
    """A field to pass on to another record. Its type is `DELAYED` if it is unreadable, or recursive."""
    if is_record(record):
        return _facts_of_term(record).fields[name]
    try:
        field = field_of(record, name)
    except LimitError:
        raise
    except TemplateError:
        return _delayed(record, name)
    return _delayed(record, name) if (record, name) in _CYCLES.memo else field


def _delayed(record: Value, name: str) -> Field:
    facts, args = facts_and_arguments(record)
    with in_mode(Mode.EXPRESSION):  # only its qualifiers and options are wanted
        field = facts.field(name, args)
    return field._replace(type=with_qualifiers_of(field.type, DELAYED.term((record, constant(name)))))


def with_qualifiers_of(field: Value, of: Value) -> Value:
    _, is_required, is_read_only = unqualified(field)
    return qualified(of, is_required=is_required, is_read_only=is_read_only)


def _evaluated(field: Field) -> Field:
    written = value_of(field.type)
    inner = bare(written)
    if is_term(inner, DELAYED) and definition_of(inner.args[0]) is None:  # it is another record's field
        source = _field_behind(inner)
        return field._replace(type=with_qualifiers_of(written, bare(source.type)), spelling=source.spelling)
    heads, spelling = _heads_in(inner), field.spelling
    if DELAYED in heads:
        written, spelling = (rewritten(of, _undelayed, is_record) for of in (written, spelling))
    if WRITTEN_UNION in heads:
        written, spelling = canonical(written), bare(written)
    return Field(field.name, written, field.has_default, spelling, field.options)


def is_delayed(field: Field) -> bool:
    """Whether `field_of` has more to compute for this field of a computed TypedDict."""
    return DELAYED in _heads_in(bare(field.type))


@remembered
def _heads_in(of: Value) -> set[Head]:
    return {part.head for part in parts_in(of, is_record) if type(part) is Term}


def _field_behind(delayed: Term) -> Field:
    record, name = delayed.args[0], text_of(delayed.args[1])
    if (record, name) in _thread.waiting:
        raise TemplateError(f"the type of the field {name!r} is defined in terms of itself")
    return field_of(record, name)


def _undelayed(term: Value) -> Value:
    if not is_term(term, DELAYED):
        return term
    template = definition_of(term.args[0])
    if template is None:
        return bare(_field_behind(term).type)
    return rewritten(value_of(template.term(term.args[1:])), _undelayed, is_record)


def is_recursive(of: Value) -> bool:
    """Whether going into the records in this type, and into those in their fields, would never end."""
    finished: set[Value] = set()
    path: dict[Value, list[Value]] = {None: _models_in(of)}  # each record on it, with those left to visit
    while path:
        record, left = next(reversed(path.items()))
        if not left:
            finished.add(record)
            del path[record]
        elif (inner := left.pop()) in path or is_term(inner, DELAYED) or len(path) > MOST_NESTED:
            return True
        elif inner not in finished:
            fields = [field_or_delayed(inner, name) for name in field_names(inner)]
            path[inner] = [model for field in fields for model in _models_in(field.type)]
    return False


def _models_in(of: Value) -> list[Value]:
    parts = parts_in(of, is_model)
    return [part for part in parts if is_term(part, DELAYED) or is_model(part)]


def is_model(of: Value) -> bool:
    return facts_and_arguments(of)[0].is_model
