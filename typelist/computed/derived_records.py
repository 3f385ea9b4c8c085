"""Evaluating the record of `WithFields[R]`, and gathering all that a class needs to have its fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from types import NoneType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from ..core.declare.expressions import boxed
from ..core.errors import TemplateError
from ..core.hints.python_values import as_annotation, check_annotation
from ..core.hints.reading import special_form
from ..core.hints.shapes import ANNOTATED, bare, generic, is_record, members_of, unqualified
from ..core.jit.evaluator import value_of
from ..core.run.substitution import parts_in, rewritten
from ..core.terms import VARIABLE, Value, is_term
from . import deriving
from .classes import generics, record_fields
from .hints.record_terms import Field, Record, parts_of, record_term
from .libraries.library import Declaration, Library
from .libraries.options import Options, Rules, options_of, rules_in
from .libraries.pydantic import Pydantic, gives_a_default
from .unset import UNSET


class Derived(NamedTuple):
    typed_dict: Any  # the record, as `Eval` gives it
    fields: dict[str, Declaration]
    rules: Rules
    omitted: frozenset[str]  # the keys of its sources that it lacks
    nested: dict[str, list[Record]]  # the computed records in each field's type

    @property
    def options(self) -> dict[str, Options]:
        return {name: field.options for name, field in self.fields.items()}

    @property
    def annotated(self) -> dict[str, Any]:
        """The types, with what was given to pydantic's `Field(...)` as metadata."""
        return {name: _unqualified(hint) for name, hint in self.typed_dict.__annotations__.items()}

    def marks(self, left_out: Callable[[Declaration], Any]) -> dict[str, Any]:
        """The attributes that tell `sync`, and a later `WithFields`, how the class was made."""
        return {
            "__with_fields__": self.typed_dict,
            "__left_out__": {
                name: left_out(field) for name, field in self.fields.items() if field.is_left_out
            },
            "__omitted__": self.omitted,
        }

    def with_options(self, options: Mapping[str, Options]) -> Derived:
        changed = {name: self.fields[name]._replace(options=options[name]) for name in options}
        return self._replace(fields=self.fields | changed)


def derive(expression: Value, bases: tuple[Any, ...]) -> Derived:
    """Evaluate R. `bases` are the other bases of the new class, which declare its type variables."""
    # An expression with variables has no value, so each is replaced by a class that is written as it.
    variables = {each: type(each.__name__, (), {"__alias__": each}) for each in _variables_of(bases)}
    closed = rewritten(expression, lambda part: _closed(part, variables), is_record)
    record = value_of(closed)
    if record_fields.facts_and_arguments(record)[0].field_names() is None:
        raise record_fields.not_a_record("WithFields", record)
    term = deriving.as_computed(record)
    parts = parts_of(term)
    without_options = record_term(Record([each._replace(options=None) for each in parts.fields]))
    plain = as_annotation(check_annotation(without_options), boxed)
    fields, nested = {}, {}
    for field in parts.fields:
        of, hint = _type_of(term, field), _unqualified(plain.__annotations__[field.name])
        nested[field.name] = list(records_in(field.name, of, variables))
        fields[field.name] = Declaration(hint, _options(field, hint, nested[field.name]), _allows_none(of))
    rules = rules_in(parts.rules)
    omitted = rules.keys.union(record_fields.source_keys(record)).difference(fields)
    return Derived(as_annotation(term, boxed), fields, rules, omitted, nested)


def _variables_of(bases: tuple[Any, ...]) -> list[Any]:
    lists = [
        generics.parameters_of(base) if isinstance(base, type) else get_args(base) and base.__parameters__
        for base in bases
    ]
    return [variable for variables in lists for variable in variables if isinstance(variable, TypeVar)]


def _closed(part: Value, variables: dict[Any, type]) -> Value:
    if is_term(part, VARIABLE):
        return variables.get(part.args[0], part)
    # pydantic's `Batch[T]` is a class, and not an alias that holds T.
    parameters = generics.parameters_of(part) if isinstance(part, type) and Pydantic(part).owns() else ()
    is_open = parameters and all(each in variables for each in parameters)
    return generic(part, [variables[each] for each in parameters]) if is_open else part


def _type_of(record: Value, field: Field) -> Value:
    """The field's type, or Any if it has a name that is not defined yet."""
    try:
        return bare(record_fields.field_of(record, field.name).type)
    except TemplateError as error:
        if error._undefined is None:
            raise
        return Any


def _options(field: Field, hint: Any, nested: list[Record]) -> Options:
    options = options_of(field)
    has_own_default = any(map(gives_a_default, getattr(hint, "__metadata__", ())))  # in a TypedDict
    if not unqualified(field.type)[1] and not has_own_default:
        options = options.without_default()._replace(default=UNSET)
    elif not field.has_default:
        options = options.without_default()
    # A nested record is a dict, which prints all its keys, so the whole field is hidden if one of them is.
    inner = [options_of(each) for record in nested for each in record.fields]
    options = options._replace(masked_by=sum([each.masked_by for each in inner], options.masked_by))
    return options.without_repr() if any("repr" in each.guards for each in inner) else options


def _allows_none(of: Value) -> bool:
    if is_term(of, ANNOTATED):
        return _allows_none(of.args[0])
    if len(members_of(of)) != 1:
        return any(map(_allows_none, members_of(of)))
    return of in (NoneType, Any, object) or "__alias__" in getattr(of, "__dict__", ())


def records_in(name: str, of: Value, variables: dict[Any, type]) -> Iterator[Record]:
    """The computed records inside the type of the field `name`."""
    seen: set[Value] = set()
    pending = [of]
    while pending:
        for record in filter(is_record, parts_in(pending.pop(), is_record)):
            if record in seen or len(seen) > record_fields.MOST_NESTED:
                continue
            seen.add(record)
            parts = parts_of(record)
            types = [_type_of(record, field) for field in parts.fields]
            pending += types
            open_parts = [
                part for each in types for part in parts_in(each, is_record) if part in variables.values()
            ]
            if open_parts or variables.keys() & {
                *generics.parameters_of(record_fields.source_of(record) or object)
            }:
                problem = f"the record in the field {name!r} has a type variable; give it a class of its own"
                raise TemplateError(problem, "WithFields")
            yield parts


def nested_losses(name: str, records: Iterable[Record], reader: type[Library]) -> Iterator[str]:
    """The guards that `reader` would skip in those records."""
    for record in records:
        rules = rules_in(record.rules)
        guarded = [*map(options_of, record.fields), *rules.configs]
        for guard in [*rules.hooks, *rules.lost, *chain(*map(reader.refused, guarded))]:
            yield f"{guard} in the record in {name!r} (declare the field again)"


def _unqualified(hint: Any) -> Any:
    while special_form(get_origin(hint)) in ("NotRequired", "ReadOnly"):
        (hint,) = get_args(hint)
    return hint
