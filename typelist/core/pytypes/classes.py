"""The classes that stand for computed types: a TypedDict for a record, and a Protocol for a signature."""

from __future__ import annotations

import copyreg
import inspect
import sys
import types
import typing
from contextlib import suppress
from typing import Any

import typing_extensions

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps
from ..run import session
from ..terms import Term, Value, is_term
from . import defaulting, later
from .options import options_of
from .record_terms import Field, parts_of
from .records import field_of, is_delayed, with_qualifiers_of
from .reflection import KINDS
from .shapes import (
    ANNOTATED,
    NEVER,
    POSITIONAL_ONLY,
    bare,
    entries_of,
    held_by,
    kind_of,
    opaque,
    unqualified,
)
from .writer import Box, Writer, computed_classes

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
        defaulting.offer_inherited(made, bases)
        return made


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
    made.__term__ = term  # which is what it is read as
    keys = {field.name: unqualified(field.type) for field in record.fields}
    made.__required_keys__ = frozenset([key for key, (_, is_required, _) in keys.items() if is_required])
    made.__readonly_keys__ = frozenset([key for key, (_, _, is_read_only) in keys.items() if is_read_only])
    made.__optional_keys__ = frozenset(keys) - made.__required_keys__
    made.__mutable_keys__ = frozenset(keys) - made.__readonly_keys__
    if record.config is not None:
        made.__pydantic_config__ = dict(held_by(record.config))
    defaulting.offer(made, defaulting.defaults_of(record.fields))
    writer.written[term], hints = made, {}
    for field in record.fields:
        hint = yield _annotation(term, field, writer)
        hints[field.name] = types.NoneType if hint is None else hint
    made.__annotations__ = hints
    if sys.version_info >= (3, 14):
        made.__annotate__ = lambda format: dict(hints)  # a subclass asks this
    writer.new_classes[term] = made
    return made


def publish(classes: dict[Term, type], box: Box) -> None:
    """Call it once they are all complete, since each may hold the others."""
    for term, cls in classes.items():
        cls.__expressions__ = [box(term)]  # type: ignore[attr-defined]
    computed_classes.update(classes)


def _annotation(record: Term, field: Field, writer: Writer) -> Steps:
    def declared() -> Value:
        return _as_declared(field_of(record, field.name) if is_delayed(field) else field)

    try:
        of = declared()
    except TemplateError as error:
        if not later.is_defined_later(error):
            raise

        def compute() -> Any:
            return session.run(lambda _: Writer(writer.box, writer.classes).write_whole(declared()), record)

        of = opaque(later.forward_reference(f"{brief(record)}[{field.name!r}]", compute))
    return (yield writer.write(with_qualifiers_of(field.type, of)))


def _as_declared(field: Field) -> Value:
    """A field's type as it was written, with what it gave to pydantic's `Field(...)` as metadata."""
    of, options = bare(field.type) if field.spelling is None else field.spelling, options_of(field)
    keywords = options.keywords_for("pydantic")
    if not keywords and not options.constraints:
        return of
    settings = [sys.modules["pydantic"].Field(**keywords)] if keywords else []
    inner, *notes = of.args if is_term(of, ANNOTATED) else (of,)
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
    import pickle  # it is slow to load, and whoever calls this has loaded it

    *written, term = cls.__expressions__
    for expression in written:
        with suppress(pickle.PicklingError, AttributeError):  # it may name a function's local class
            pickle.dumps(expression)
            return getattr, (expression, "value")
    return getattr, (term, "value")


copyreg.pickle(ComputedTypedDict, _reduce)
copyreg.pickle(ComputedProtocol, _reduce)
