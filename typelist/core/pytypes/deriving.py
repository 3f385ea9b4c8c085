"""Making a record from the fields of others, so that it keeps what they declared."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..errors import TemplateError
from ..jit.evaluator import value_of
from ..run.definitions import Definition, definition_of
from ..run.substitution import rewritten
from ..terms import Arguments, Term, Value, is_term
from .generics import class_and_arguments
from .record_terms import UNNAMED, Field, Record, record_term
from .records import field_names, field_of, field_or_delayed, is_model, is_recursive, like, with_qualifiers_of
from .shapes import ANNOTATED, DELAYED, Entry, bare


def record_from(entries: Sequence[Entry], sources: Arguments, name: str = UNNAMED) -> Term:
    """The record of these fields. One that a source has, with the same type, keeps all that was declared."""
    homes = {key: source for source in sources for key in field_names(source)}
    fields = [_as_in(homes[key], key, of) if key in homes else Field(key, of) for key, of in entries]
    records = [like(source, fields, name) for source in sources]
    with_rules = [record for record in records if (record.extra_items, record.config) != (None, None)]
    return _checked(with_rules[0] if with_rules else Record(fields, name))


def _as_in(source: Value, key: str, of: Value) -> Field:
    """The source's field, if `of` is its type, delayed or not. Or else a new one."""
    field = field_or_delayed(source, key)
    is_same = bare(field.type) == bare(of) or bare((field := field_of(source, key)).type) == bare(of)
    return Field(key, of, field.has_default, field.spelling, field.options) if is_same else Field(key, of)


def _checked(record: Record) -> Term:
    seen = set()
    for field in record.fields:
        if field.name in seen:
            raise TemplateError(f"the key {field.name[:80]!r} is given twice", "as_typed_dict")
        seen.add(field.name)
    return record_term(record)


def fields_to_pass_on(record: Value) -> list[Field]:
    return [field_or_delayed(record, name) for name in field_names(record)]


def only(record: Value, names: Sequence[str]) -> Term:
    return record_term(like(record, [field_or_delayed(record, name) for name in names]))


def retyped(record: Value, types: Sequence[Value]) -> Term:
    pairs = zip(field_names(record), types, strict=True)
    return record_term(like(record, [_as_in(record, name, of) for name, of in pairs]))


def renamed(record: Value, names: Sequence[str]) -> Term:
    fields = [field._replace(name=name) for field, name in zip(fields_to_pass_on(record), names, strict=True)]
    return _checked(like(record, fields))


def without_defaults(record: Value) -> Term:
    return record_term(
        like(record, [field._replace(has_default=False) for field in fields_to_pass_on(record)])
    )


def with_nested(record: Value, template: Definition, on_type: Definition) -> Term:
    """The record with `template[R]` for each record R in its fields. `on_type` does that to one type."""
    fields = []
    for field in fields_to_pass_on(record):
        of = bare(field.type)
        if is_term(of, DELAYED) and definition_of(of.args[0]) is None:
            of = DELAYED.term((on_type.owner, of, template.owner))
        else:
            of = nested_in(of, template)
        spelling = None if field.spelling is None else nested_in(field.spelling, template)
        fields.append(field._replace(type=with_qualifiers_of(field.type, of), spelling=spelling))
    return record_term(like(record, fields))


def nested_in(of: Value, template: Definition) -> Value:
    """The type with `template[R]` for each record R that a value of it holds. A recursive one is delayed."""

    def change(part: Value) -> Value:
        if is_term(part, ANNOTATED):  # its metadata stays, though that may be a class with fields
            return ANNOTATED.term((nested_in(part.args[0], template), *part.args[1:]))
        if not is_model(part):
            return part
        if is_recursive(part):
            return DELAYED.term((template.owner, part))
        return value_of(template.term((part,)))

    def is_atom(term: Term) -> bool:
        holds_no_value = class_and_arguments(term)[0] in (type, Callable)
        return term.head in (DELAYED, ANNOTATED) or holds_no_value or is_model(term)

    return rewritten(of, change, is_atom)
