"""The facts about a real class, which come from its annotations."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import MISSING
from enum import Enum
from functools import cached_property
from types import NoneType
from typing import Any, NewType, NoReturn, get_args, get_origin

from typing_extensions import NoExtraItems

from ...core.errors import reraise_if_from_signal
from ...core.hints import shapes
from ...core.hints.reading import Quotation, special_form, unreadable
from ...core.hints.shapes import ANNOTATED, NEVER, OPAQUE, generic, held_by, opaque, qualified
from ...core.run import session
from ...core.run.substitution import parts_in
from ...core.terms import QUOTED, Arguments, Value, constant, is_term
from ...pickles import pickle_from
from ..hints.field_hints import (
    AnnotationReader,
    Mode,
    annotation_hook,
    canonical,
    in_mode,
    own_annotations,
    with_self,
)
from ..hints.functions import signature_of
from ..hints.record_terms import Field, parts_of
from ..libraries import library_of, pydantic
from ..libraries.dataclasses import Dataclasses
from ..libraries.options import NO_OPTIONS, Options, Rules, options_of
from ..libraries.standard import NamedTuples, TypedDicts
from . import generics
from .class_cache import remembered
from .facts import Facts

_QUALIFIER = r"\b(NotRequired|Required|ReadOnly)\["


def facts_of(cls: type) -> Facts:
    if "__facts__" in vars(cls):  # a stand-in
        return vars(cls)["__facts__"] or Facts()
    return _real(cls)


class ClassFacts(Facts):
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.library = library_of(cls)
        self.is_model = self.library is not None and self.library.is_model()

    @cached_property
    def annotations(self) -> dict[str, Any]:
        return own_annotations(self.cls)

    def field_names(self) -> Sequence[str] | None:
        return self.library.field_names() if self.library else None

    def field(self, name: str, args: Arguments) -> Field:
        assert self.library is not None
        owner, owner_args = self._owner_of(name, args)
        if "__term__" in vars(owner):  # a computed TypedDict is its base
            return next(field for field in parts_of(owner.__term__).fields if field.name == name)
        is_typed_dict = isinstance(self.library, TypedDicts)
        hint = _real(owner).annotations.get(name, MISSING)
        reader = generics.reader_for(owner, owner_args)
        try:
            hook = annotation_hook.get()
            term = self._type_of(name, hook(owner, name, hint, reader) if hook else hint, reader)
            words = _qualifiers_in(reader.resolve(hint)) if is_typed_dict else []
        except Exception as error:  # an annotation may run any code
            reraise_if_from_signal(error)
            term, words = _unreadable(hint, error, reader), re.findall(_QUALIFIER, str(hint))
        options = self._options(name, hint, term)
        term = term if is_typed_dict else _without_defaults(term)
        # A TypedDict cannot see a qualifier in an annotation that is a string.
        is_optional = is_typed_dict and name in self.cls.__optional_keys__ and "Required" not in words
        term = qualified(
            with_self(term, generic(self.cls, args) if args else self.cls),
            is_required=not is_optional and "NotRequired" not in words,
            is_read_only="ReadOnly" in words,
        )
        held = None if options == NO_OPTIONS else opaque(options)
        return Field(name, term, options.has_default, options=held)

    def _options(self, name: str, hint: Any, term: Value) -> Options:
        """What the library says of the field, in its declaration and in the metadata of its type."""
        assert self.library is not None
        notes, on_value, inner = _metadata_in(term)
        validates = self.library.NAME in ("pydantic", "msgspec")
        behind = _metadata_behind(term) if validates else []
        options = self.library.options(name, notes, on_value, inner + behind)
        if validates and is_term(term, QUOTED) and "Annotated[" in str(hint):
            unread = {"the metadata, which cannot be read yet,": True}
            options = options._replace(guards={**options.guards, **unread})
        is_local = "<locals>" in self.cls.__qualname__
        return options if is_local else options._replace(pickled_as=(_options_in, (self.cls, name)))

    def _type_of(self, name: str, hint: Any, reader: AnnotationReader) -> Value:
        """From the annotation; or else from the library, which may have seen a function's local names."""
        assert self.library is not None
        resolved = self.library.resolved_type(name)
        if hint is MISSING:
            return reader.read(Any if resolved is MISSING else resolved)
        try:
            return reader.read(hint)
        except NameError:
            if names := self.library.known_names():
                known = {name: cls for name, cls in names.items() if name not in reader.namespace}
                wider = AnnotationReader(reader.namespace, {**known, **reader.names}, reader.bindings)
                return wider.read(hint)
            if resolved is MISSING or not isinstance(self.library, pydantic.Pydantic):
                raise
            return ANNOTATED.term((reader.read(resolved), *map(reader.metadata, self.library.markers(name))))

    def _owner_of(self, name: str, args: Arguments) -> tuple[Any, Arguments]:
        """The class whose body declares the field, with its arguments."""
        if not isinstance(self.library, TypedDicts):
            owner = next((base for base in self.cls.__mro__ if name in _real(base).annotations), self.cls)
            return owner, generics.arguments_as(self.cls, args, owner) or ()
        hint = self.annotations[name]  # a TypedDict has a copy of the annotations of its bases
        if "__orig_bases__" in vars(self.cls) or _depends_on_its_class(hint):
            for base, base_args in reversed(generics.bases_of(self.cls, args)):
                if _real(base).annotations.get(name, MISSING) == hint:
                    return _real(base)._owner_of(name, base_args)
        return self.cls, args

    def _typed_dicts(self, args: Arguments) -> Iterator[tuple[Any, Arguments]]:
        """The class and all its bases, which the MRO of a TypedDict lacks."""
        yield self.cls, args
        if "__orig_bases__" in vars(self.cls) and isinstance(self.library, TypedDicts):
            for base, base_args in generics.bases_of(self.cls, args):
                yield from _real(base)._typed_dicts(base_args)

    def extra_items(self, args: Arguments) -> Value | None:
        for cls, cls_args in self._typed_dicts(args):
            if getattr(cls, "__closed__", None) is not None:
                return NEVER if cls.__closed__ else None
            if (hint := getattr(cls, "__extra_items__", NoExtraItems)) is not NoExtraItems:
                return canonical(generics.reader_for(cls, cls_args).read(hint))
        return None

    def rules(self) -> Value | None:
        assert self.library is not None
        rules = self.library.rules(takes_other_keys=self.extra_items(()) not in (None, NEVER))
        return None if rules == Rules() else opaque(rules)

    def members(self) -> Sequence[tuple[str, Value]] | None:
        if not issubclass(self.cls, Enum):
            return None
        return [
            (name, constant(member)) for name, member in self.cls.__members__.items() if member.name == name
        ]

    def call_signature(self, args: Arguments) -> Value | None:
        owner = next((base for base in self.cls.__mro__ if "__call__" in vars(base)), object)
        member = vars(owner).get("__call__")
        if not inspect.isfunction(function := getattr(member, "__func__", member)):
            return None
        reader = generics.reader_for(owner, generics.arguments_as(self.cls, args, owner) or ())
        term = signature_of(function, reader, is_bound=not isinstance(member, staticmethod))
        return with_self(term, generic(self.cls, args) if args else self.cls)


@remembered
def _real(cls: type) -> ClassFacts:
    return ClassFacts(cls)


def _options_in(cls: type, name: str) -> Options:
    return options_of(session.run(lambda cls: _real(cls).field(name, ()), cls))


pickle_from("typelist", _options_in)


def _depends_on_its_class(hint: Any) -> bool:
    """Whether it has a type variable or a quoted name. If not, the search for its class can be spared."""
    is_quoted = isinstance(hint, str) or hasattr(hint, "__forward_arg__")
    is_variable = hasattr(hint, "__typing_subst__") or bool(get_origin(hint) and hint.__parameters__)
    parts = () if special_form(get_origin(hint)) == "Literal" else getattr(hint, "__args__", ())
    return is_quoted or is_variable or (type(parts) is tuple and any(map(_depends_on_its_class, parts)))


def _qualifiers_in(hint: Any) -> list[str]:
    form = special_form(get_origin(hint))
    if form not in ("Required", "NotRequired", "ReadOnly", "Annotated"):
        return []
    return [form, *_qualifiers_in(get_args(hint)[0])]


def _metadata_in(term: Value) -> tuple[list[Any], list[Any], list[Any]]:
    """The metadata of the field; that of its value, which may be in `T | None`; and that of its parts."""
    inner = term.args[0] if is_term(term, ANNOTATED) else term
    members = inner.args if is_term(inner, shapes.WRITTEN_UNION) else shapes.members_of(inner)
    others = [member for member in members if member is not NoneType]
    value = others[0] if len(others) == 1 else inner
    parts = [part for part in parts_in(value, shapes.is_record) if part is not value]
    return _notes_on(term), _notes_on(value) + _notes_on(term), [n for part in parts for n in _notes_on(part)]


def _metadata_behind(term: Value) -> list[Any]:
    """The metadata in each NewType, TypedDict, NamedTuple and plain dataclass that the type holds.

    Those enforce nothing by themselves, so it is a guard of the field whose library validates them.
    """
    seen: dict[Value, None] = {}
    pending = [of for part in parts_in(term, shapes.is_record) for of in _types_behind(part)]
    while pending:
        for part in parts_in(pending.pop(), shapes.is_record):
            pending += [] if part in seen else _types_behind(part)
            seen[part] = None
    return [note for part in seen for note in _notes_on(part)]


@remembered
def _types_behind(of: Value) -> list[Value]:
    if is_term(of, OPAQUE) and isinstance(held_by(of), NewType):
        with suppress(NameError):  # its supertype is quoted
            return [AnnotationReader({}, {}, {}).term(held_by(of).__supertype__)]
    if isinstance(of, type) and type(_real(of).library) in (TypedDicts, NamedTuples, Dataclasses):
        with in_mode(Mode.EXPRESSION):  # an `Eval` there may lead back to the field that is being read
            return [_real(of).field(name, ()).type for name in _real(of).field_names() or ()]
    return []


def _notes_on(term: Value) -> list[Any]:
    notes = term.args[1:] if is_term(term, ANNOTATED) else ()
    return [held_by(note) if is_term(note, OPAQUE) else shapes.content_of(note) for note in notes]


def _without_defaults(term: Value) -> Value:
    """The type, without the default in metadata such as `Field(default=1)`. That would fill in a patch."""
    if not any(map(pydantic.gives_a_default, _notes_on(term))):
        return term
    kept = []
    for part, note in zip(term.args[1:], _notes_on(term), strict=True):
        if not pydantic.gives_a_default(note):
            kept.append(part)
        elif (rest := pydantic.without_default(note)) is not None:
            kept.append(opaque(rest))
    return ANNOTATED.term((term.args[0], *kept))


class _Unreadable(Quotation):
    """An annotation that could not be read. That is an error only once its field is needed."""

    __slots__ = ("error",)

    error: Exception

    def term(self, source: object) -> NoReturn:
        raise unreadable(getattr(self.error, "message", str(self.error)), self.error, self.namespace or {})


def _unreadable(hint: Any, error: Exception, reader: AnnotationReader) -> Value:
    quotation = _Unreadable(str(hint), reader.namespace)
    quotation.error = error.with_traceback(None)
    return QUOTED.term((quotation,))
