"""Making a record from the fields of others, so that it keeps what they declared."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import MISSING
from functools import reduce

from ..core.display import brief
from ..core.errors import LimitError, TemplateError, expected
from ..core.hints.shapes import (
    ANNOTATED,
    DELAYED,
    OPAQUE,
    Entry,
    bare,
    held_by,
    is_record,
    members_of,
    opaque,
    qualified,
    text_of,
    unqualified,
)
from ..core.jit.evaluator import EVALUATED, value_of
from ..core.run.definitions import definition_of
from ..core.run.substitution import parts_in, rewritten
from ..core.terms import Arguments, Term, Value, constant, is_list, is_term, is_text, items_of, list_from
from .classes.generics import class_and_arguments
from .classes.record_fields import (
    facts_and_arguments,
    field_names,
    field_of,
    field_or_delayed,
    is_model,
    is_recursive,
    like,
    note_sources,
    with_qualifiers_of,
)
from .field_origins import evaluated_lists
from .hints.record_terms import Field, Record, parts_of, record_term
from .kernel_operations import entries_in
from .libraries.library import Dicts
from .libraries.msgspec import Msgspec
from .libraries.options import NO_OPTIONS, OWN_DEFAULT, Options, Rules, options_of, rules_in
from .libraries.pydantic import Pydantic, config_guards


def names(record: Value) -> Value:
    return list_from(list(map(constant, field_names(record))))


def type_of(record: Value, key: Value) -> Value:
    return field_of(record, text_of(key)).type


def type_to_pass_on(record: Value, key: Value) -> Value:
    return field_or_delayed(record, text_of(key)).type


def from_list(cells: Value, name: Value, *origins: Value) -> Term:
    if not is_text(name):
        raise expected("as_typed_dict", "a string as the name", name)
    return _record_from(entries_in("as_typed_dict", cells), origins, text_of(name))


def _record_from(entries: Sequence[Entry], origins: Arguments, name: str) -> Term:
    """The record of these fields. Each keeps what the records among `origins` declared under its key."""
    keys = {source: set(field_names(source)) for source in _records_in(origins)}
    sources, fields = list(keys), []
    if_renamed = Options(lost=_guards_of_dropped_keys(sources, dict(entries)))
    for key, of in entries:
        homes = [source for source in sources if key in keys[source]]
        field = _as_in(homes[-1], key, of) if homes else _with_options(Field(key, of), if_renamed, False)
        for earlier in reversed(homes[:-1]):
            is_optional = not unqualified(field_or_delayed(homes[-1], key).type)[1]
            field = _over(_as_in(earlier, key, of), field, is_optional=is_optional)
        fields.append(field)
    records = [like(source, fields, name) for source in sources]
    extra_items = next((each.extra_items for each in records if each.extra_items is not None), None)
    rules = reduce(_both_rules, [rules_in(each.rules) for each in records], Rules())
    term = record_term(Record(fields, name, extra_items, None if rules == Rules() else opaque(rules)))
    return note_sources(term, *sources)


def with_origins(of: Value, *origins: Value) -> Value:
    """The type, with `_record_from` applied to each computed record in it."""

    def change(part: Value) -> Value:
        if not is_record(part):
            return part
        made = parts_of(part)
        declared = [field for field in made.fields if field.has_default or field.options is not None]
        own = record_term(made._replace(fields=declared))
        return _record_from([(field.name, field.type) for field in made.fields], (*origins, own), made.name)

    return rewritten(of, change, lambda term: is_record(term) or is_list(term))


def note_as_evaluated(result: Term, *origins: Value) -> Term:
    """Have each record that is later made from `result` refused, if its origins had guards."""
    lost: list[str] = []
    for source in _records_in(origins):
        rules = rules_in(like(source, []).rules)
        lost += rules.lost
        if rules.hooks or any(map(Dicts.refused, [*map(options_of, _fields_of(source)), *rules.configs])):
            problem = f"the guards of {brief(source)}, which a list that was evaluated earlier cannot hold"
            lost.append(f"{problem} (give the expression with fields[...] in place of its result)")
    if lost and result not in evaluated_lists:
        evaluated_lists[result] = record_term(Record([], rules=opaque(Rules(lost=tuple(lost)))))
        EVALUATED.memo.clear()  # an equal list without guards may have been used already
    return result


def _records_in(origins: Arguments) -> list[Value]:
    """An origin may be only a candidate: no record at all, or a list or a function that holds some."""

    def has_fields(of: Value) -> bool:
        return facts_and_arguments(of)[0].field_names() is not None

    return [part for origin in origins for part in parts_in(origin, has_fields) if has_fields(part)]


def _guards_of_dropped_keys(sources: Sequence[Value], keys: Collection[str]) -> tuple[str, ...]:
    """A list does not show whether a new key is an old one renamed, so a new key may be losing these."""
    dropped = [field for source in sources for field in _fields_of(source) if field.name not in keys]
    names = ", ".join([repr(field.name) for field in dropped if Dicts.refused(options_of(field))])
    return (f"the guards of {names}, if renamed without transform_keys,",) if names else ()


def _both_rules(earlier: Rules, later: Rules) -> Rules:
    """The rules of two sources. A setting that guards the earlier one may not be overridden."""
    settings = {key: value for config in later.configs for key, value in config.keywords.items()}
    clashes = [
        f"the configuration {key}={value!r}, which the other record overrides"
        for config in earlier.configs
        for key, value in config.keywords.items()
        if settings.get(key, value) != value and _is_a_guard(config, key)
    ]
    return earlier.merged(later).merged(Rules(lost=tuple(clashes)))


def _is_a_guard(config: Options, key: str) -> bool:
    setting = {key: config.keywords[key]}
    return bool(
        config_guards(setting) if config.library == Pydantic.NAME else Msgspec.described(setting).guards
    )


def _over(earlier: Field, later: Field, *, is_optional: bool) -> Field:
    """The later declaration of a key. It takes the earlier one's guards, unless it has its own."""
    masked_by = tuple(dict.fromkeys(options_of(earlier).masked_by + options_of(later).masked_by))
    old, new = (options_of(each)._replace(masked_by=masked_by) for each in (earlier, later))
    if not new._replace(masked_by=()).is_only_a_default:
        names = [word for word, value in old.guards.items() if new.guards.get(word, MISSING) != value]
        names += [f"the {key}" for key, value in old.keywords.items() if _is_replaced(key, value, new)]
        names += old.lost
        names += [f"@{hook.decorator} {hook.name}" for hook in old.hooks if hook not in new.hooks]
        return _with_options(later, new._replace(lost=(*new.lost, *names)), later.has_default)
    if is_optional and not later.has_default:
        return _with_options(later, old, earlier.has_default)
    options = old.without_default()._replace(default=new.default, factory=new.factory)
    return _with_options(later, options, later.has_default)


def _is_replaced(keyword: str, value: object, later: Options) -> bool:
    """Whether both fields have a guard such as a converter, but not the same one."""
    return f"the {keyword}" in later.guards and later.keywords.get(keyword, value) != value


def _as_in(source: Value, key: str, of: Value) -> Field:
    """The source's field, with `of` for its type."""
    field = field_or_delayed(source, key)
    if bare(field.type) == bare(of) or bare((field := field_of(source, key)).type) == bare(of):
        return field._replace(type=of)
    options = options_of(field)
    if options.guards:  # those in its `Annotated` metadata go when the metadata does
        kept, notes = _enforced_notes(of), _enforced_notes(field.type)
        lost = [f"{word}, in the former type," for note in notes if note not in kept for word in notes[note]]
        options = options._replace(lost=(*options.lost, *lost))
    if (field.has_default or field.options is not None) and _is_widened(bare(field.type), bare(of)):
        return _with_options(Field(key, of), options, field.has_default)
    return _with_options(Field(key, of), options.for_another_type(), False)


def _enforced_notes(of: Value) -> dict[Value, list[str]]:
    """The `Annotated` metadata in a type that a library enforces, with the names of its guards."""
    notes = [note for part in parts_in(of, is_record) if is_term(part, ANNOTATED) for note in part.args[1:]]
    held = {note: held_by(note) for note in notes if is_term(note, OPAQUE)}
    return {note: [*Pydantic.guards_in(each), *Msgspec.guards_in(each)] for note, each in held.items()}


def _is_widened(old: Value, new: Value) -> bool:
    from .assignability import subtyping  # slow to load, and most records never need it

    try:
        return set(members_of(old)) <= set(members_of(new)) or subtyping.is_assignable(old, new)
    except LimitError:
        raise
    except TemplateError:  # it cannot be decided
        return False


def _with_options(field: Field, options: Options, has_default: bool) -> Field:
    note = None if options == NO_OPTIONS else opaque(options._replace(pickled_as=None))
    return field._replace(has_default=has_default, options=note)


def _derived(record: Value, fields: Sequence[Field]) -> Term:
    return note_sources(record_term(like(record, fields)), record)


def _fields_of(record: Value) -> list[Field]:
    return [field_or_delayed(record, name) for name in field_names(record)]


def as_computed(record: Value) -> Term:
    return _derived(record, _fields_of(record))


def only(record: Value, keys: Value) -> Term:
    chosen = set(map(text_of, items_of(keys)))
    return _derived(
        record, [field_or_delayed(record, name) for name in field_names(record) if name in chosen]
    )


def retyped(record: Value, types: Value) -> Term:
    pairs = zip(field_names(record), items_of(types), strict=True)
    return _derived(record, [_as_in(record, name, of) for name, of in pairs])


def renamed(record: Value, keys: Value) -> Term:
    fields: dict[Value, Field] = {}
    changes_a_key = keys is not names(record)
    for field, key in zip(_fields_of(record), items_of(keys), strict=True):
        if not is_text(key):
            raise expected("transform_keys", "a string as each new key", key)
        if key in fields:
            raise TemplateError(f"the key {text_of(key)[:80]!r} is given twice", "transform_keys")
        options = options_of(field)
        if by_name := [hook.name for hook in options.hooks if hook.takes_info and changes_a_key]:
            lost = [f"@field_validator {name}, which may look for the former keys," for name in by_name]
            field = _with_options(field, options._replace(lost=(*options.lost, *lost)), field.has_default)
        fields[key] = field._replace(name=text_of(key))
    return _derived(record, list(fields.values()))


def marked(record: Value, keys: Value, qualifier: Value) -> Term:
    def mark(field: Field) -> Field:
        return field._replace(type=qualifier.__definition__.term((field.type,)))

    return _changed(record, keys, mark)


def required(record: Value, keys: Value) -> Term:
    def require(field: Field) -> Field:
        of, _, is_read_only = unqualified(field.type)
        return field._replace(type=qualified(of, is_read_only=is_read_only), has_default=False)

    return _changed(record, keys, require)


def _changed(record: Value, keys: Value, change: Callable[[Field], Field]) -> Term:
    chosen = set(map(text_of, items_of(keys)))
    return _derived(record, [change(each) if each.name in chosen else each for each in _fields_of(record)])


def fields_only(record: Value, on_type: Value) -> Term:
    """Without guards, also in the computed records inside it. `on_type` does that to one type."""
    fields = []
    for field in _fields_of(record):
        options, of = options_of(field), only_fields_in(field.type, on_type)
        field = field._replace(type=of, spelling=only_fields_in(field.spelling, on_type))
        has_default = field.has_default and OWN_DEFAULT not in options.keywords
        fields.append(_with_options(field, options.only_default(), has_default))
    made = like(record, fields)
    keys = rules_in(made.rules).keys if made.extra_items is not None else None  # they could return as extras
    return note_sources(record_term(made._replace(rules=opaque(Rules(keys=keys)) if keys else None)), record)


def only_fields_in(of: Value, on_type: Value) -> Value:
    def change(part: Value) -> Value:
        if is_term(part, DELAYED) and definition_of(part.args[0]) is not None:
            return DELAYED.term((on_type, part, on_type))
        return fields_only(part, on_type) if is_record(part) else part

    return rewritten(of, change, lambda term: is_record(term) or term.head is DELAYED)


def with_nested(record: Value, template: Value, on_type: Value) -> Term:
    """The record with `template[R]` for each record R in its fields. `on_type` does that to one type."""
    fields = []
    for field in _fields_of(record):
        of = bare(field.type)
        if is_term(of, DELAYED) and definition_of(of.args[0]) is None:
            of = DELAYED.term((on_type, of, template))
        else:
            of = nested_in(of, template)
        spelling = None if field.spelling is None else nested_in(field.spelling, template)
        fields.append(field._replace(type=with_qualifiers_of(field.type, of), spelling=spelling))
    return _derived(record, fields)


def nested_in(of: Value, template: Value) -> Value:
    """The type with `template[R]` for each record R that a value of it holds. A recursive one is delayed."""

    def change(part: Value) -> Value:
        if is_term(part, ANNOTATED):  # its metadata stays, though that may be a class with fields
            return ANNOTATED.term((nested_in(part.args[0], template), *part.args[1:]))
        if not is_model(part):
            return part
        if is_recursive(part):
            return DELAYED.term((template, part))
        return value_of(template.__definition__.term((part,)))

    def is_atom(term: Term) -> bool:
        holds_no_value = class_and_arguments(term)[0] in (type, Callable)
        return term.head in (DELAYED, ANNOTATED) or holds_no_value or is_model(term)

    return rewritten(of, change, is_atom)
