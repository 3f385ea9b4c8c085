"""The classes that stand for computed types: a TypedDict for a record, and a Protocol for a signature."""

from __future__ import annotations

import copyreg
import inspect
import re
import sys
import types
import typing
from contextlib import suppress
from typing import Any

import typing_extensions

from ...core.errors import TemplateError
from ...core.hints.shapes import (
    ANNOTATED,
    NEVER,
    OPAQUE,
    POSITIONAL_ONLY,
    bare,
    entries_of,
    held_by,
    kind_of,
    opaque,
    unqualified,
)
from ...core.hints.typing_objects import Box, Writer, computed_classes
from ...core.recursion import Steps
from ...core.run import session
from ...core.terms import Term, Value, is_term
from ..hints.functions import KINDS
from ..hints.record_terms import UNNAMED, Field, parts_of
from ..libraries import pydantic, pydantic_classes
from ..libraries.msgspec import MsgspecDicts
from ..libraries.options import Options, options_of, rules_in
from ..libraries.standard import TypedDicts
from . import forward_references
from .record_fields import field_names, field_of, is_delayed, source_keys, source_of, with_qualifiers_of

MOST_KEYS_IN_A_TITLE = 3

_extensions: Any = typing_extensions  # a checker would take their calls for declarations
_forms: Any = typing
_Extended: Any = type(_extensions.TypedDict("Extended", {}))
_Standard: Any = type(_forms.TypedDict("Standard", {}))
_KEY_SETS = ("__required_keys__", "__optional_keys__", "__readonly_keys__", "__mutable_keys__")


class ComputedTypedDict(*dict.fromkeys([_Extended, _Standard])):  # type: ignore[misc]
    """The metaclass of a computed TypedDict, which is a base beside TypedDicts of both modules."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any) -> Any:
        namespace.setdefault("__orig_bases__", bases)
        made = _Extended(name, tuple(map(_as_extended, bases)), namespace, **options)
        made.__class__ = cls
        return made

    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        if "__for_pydantic__" not in vars(cls):  # one class, or pydantic would not see that a record recurs
            cls.__for_pydantic__ = pydantic_classes.typed_dict_for_pydantic(cls)
            cls.__for_pydantic__.__class__ = _Extended  # pydantic reads this one as any other TypedDict
        shown = cls.__for_pydantic__
        return handler.generate_schema(shown if source is cls else shown[source.__args__])

    def __setattr__(cls, name: str, value: object) -> None:
        if name == "__msgspec_cache__":  # msgspec has built a decoder, and has no hook to say so
            TypedDicts(cls).refuse_losses(MsgspecDicts)
        super().__setattr__(name, value)


def _as_extended(base: Any) -> Any:
    """A copy of any TypedDict as one of `typing_extensions`, whose metaclass takes no other as a base."""
    if type(base) is _Extended or not isinstance(base, _Extended | _Standard):
        return base
    bases = (_extensions.TypedDict, _forms.Generic[typing.AnyStr]) if typing.Generic in base.__mro__ else None
    copy = types.new_class(base.__name__, bases or (_extensions.TypedDict,))
    for keys in _KEY_SETS:
        setattr(copy, keys, getattr(base, keys, frozenset()))
    if sys.version_info >= (3, 14):
        copy.__annotate__ = base.__annotate__
    else:
        copy.__annotations__ = base.__annotations__
    return copy


def typed_dict_for(term: Term, writer: Writer) -> Steps:
    record = parts_of(term)
    options: dict[str, Any] = {}
    if record.extra_items is not None:
        is_closed = record.extra_items is NEVER
        options = {"closed": True} if is_closed else {"extra_items": (yield writer.write(record.extra_items))}
    made = _extensions.TypedDict(record.name, {}, **options)  # its fields come later: one may lead back to it
    made.__class__, made.__module__ = ComputedTypedDict, "typelist"
    made.__term__ = term  # the reader takes the class for this term
    keys = {field.name: unqualified(field.type) for field in record.fields}
    made.__required_keys__ = frozenset([key for key, (_, is_required, _) in keys.items() if is_required])
    made.__readonly_keys__ = frozenset([key for key, (_, _, is_read_only) in keys.items() if is_read_only])
    made.__optional_keys__ = frozenset(keys) - made.__required_keys__
    made.__mutable_keys__ = frozenset(keys) - made.__readonly_keys__
    made.__rules__, made.__title__ = rules_in(record.rules), _title(term)
    made.__omitted__ = frozenset(source_keys(term).difference(keys))
    made.__key_options__ = {field.name: _beside_the_annotation(field) for field in record.fields}
    if config := pydantic.Pydantic.config_for(made.__rules__, {}):
        made.__pydantic_config__ = config
    writer.written[term], hints = made, {}
    for field in record.fields:
        hint = yield _annotation(term, field, writer)
        hints[field.name] = types.NoneType if hint is None else hint
    made.__annotations__ = hints
    if sys.version_info >= (3, 14):
        made.__annotate__ = lambda format: dict(hints)  # a subclass asks this
    writer.new_classes[term] = made
    return made


def _beside_the_annotation(field: Field) -> Options:
    options = options_of(field)._replace(constraints=())
    return options if field.has_default else options.without_default()


def _title(term: Term) -> str:
    """Its name in a schema, such as `PartialAddress` or `UserIdName`."""
    record, source = parts_of(term), source_of(term)
    if record.name != UNNAMED or source is None:
        return record.name
    keys = [field.name for field in record.fields]
    prefix = "" if any(unqualified(field.type)[1] for field in record.fields) else "Partial"
    if len(keys) == len(field_names(source)):
        return f"{prefix}{source.__name__}" if prefix else f"{source.__name__}Fields"
    words = re.findall(r"[^\W_]+", " ".join(keys)) if len(keys) <= MOST_KEYS_IN_A_TITLE else ["subset"]
    return "".join([prefix, source.__name__, *[word[0].upper() + word[1:] for word in words]])


def publish(classes: dict[Term, type], box: Box) -> None:
    """Record the new classes for reuse. All must be complete by now, since each may hold the others."""
    for term, cls in classes.items():
        cls.__expressions__ = [box(term)]  # type: ignore[attr-defined]
    computed_classes.update(classes)


def _annotation(record: Term, field: Field, writer: Writer) -> Steps:
    def declared() -> Value:
        return _as_declared(field_of(record, field.name) if is_delayed(field) else field)

    try:
        of = declared()
    except TemplateError as error:
        if not (forward_references.is_defined_later(error) or forward_references.is_for_checkers(error)):
            raise

        def compute() -> Any:
            return session.run(lambda _: Writer(writer.box, writer.classes).write_whole(declared()), record)

        description = f"the type of {field.name!r}, which needs {(error._undefined or '??')[1]}"
        of = opaque(forward_references.forward_reference(description, compute))
    return (yield writer.write(with_qualifiers_of(field.type, of)))


def _as_declared(field: Field) -> Value:
    """A field's type as it was written, with what it gave to pydantic's `Field(...)` as metadata."""
    of, options = bare(field.type) if field.spelling is None else field.spelling, options_of(field)
    inner, *notes = of.args if is_term(of, ANNOTATED) else (of,)
    settings = pydantic.as_metadata(options, [held_by(note) for note in notes if is_term(note, OPAQUE)])
    if not settings and not options.constraints:
        return of
    # pydantic applies the constraints of `= Field(...)` before the annotation's validators.
    return ANNOTATED.term((inner, *map(opaque, options.constraints), *notes, *map(opaque, settings)))


class ComputedProtocol(type(typing.Protocol)):  # type: ignore[misc]
    """The metaclass of a computed signature."""


def protocol_for(term: Term, writer: Writer) -> Steps:
    """A Protocol with a `__call__`: Python has no other type for a function whose parameters have names."""
    kinds = {shape: kind for kind, shape in KINDS.items()}
    parameters, hints = [], {}
    for name, of in entries_of(term):
        hints[name] = yield writer.write(bare(of))
        default = inspect.Parameter.empty if unqualified(of)[1] else ...
        parameters.append(
            inspect.Parameter(name, kinds[kind_of(of)], default=default, annotation=hints[name])
        )
    hints["return"] = yield writer.write(term.args[0])
    is_positional = any(each.kind is each.POSITIONAL_ONLY for each in parameters)
    receiver = "self"
    while receiver in hints:
        receiver += "_"
    parameters.insert(0, inspect.Parameter(receiver, kinds[POSITIONAL_ONLY if is_positional else None]))

    def __call__(*args: object, **keywords: object) -> None: ...

    __call__.__annotations__ = hints
    vars(__call__)["__signature__"] = inspect.Signature(parameters, return_annotation=hints["return"])
    made = ComputedProtocol("Function", (_forms.Protocol,), {"__call__": __call__, "__module__": "typelist"})
    made.__term__ = term
    writer.new_classes[term] = made
    return made


def _reduce(cls: Any) -> Any:
    """No module has a computed class, so it is pickled as an expression that gives it.

    The one that `Eval` was given comes first: it names the source, whose metadata may have no pickle.
    """
    if "__term__" not in vars(cls):  # it is derived from one, by a class statement
        return cls.__qualname__
    import pickle  # slow to load, but already loaded when this runs

    *written, term = cls.__expressions__
    for expression in written:
        with suppress(pickle.PicklingError, AttributeError):  # it may name a function's local class
            pickle.dumps(expression)
            return getattr, (expression, "value")
    return getattr, (term, "value")


copyreg.pickle(ComputedTypedDict, _reduce)
copyreg.pickle(ComputedProtocol, _reduce)
