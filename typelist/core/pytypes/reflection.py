"""The facts about a real class, which come from its annotations."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from dataclasses import MISSING
from enum import Enum
from functools import cached_property
from typing import Any, NoReturn, TypeVarTuple, get_args, get_origin

from typing_extensions import NoExtraItems

from ..errors import TemplateError
from ..run import session
from ..run.substitution import substitute, variables_in
from ..terms import QUOTED, Arguments, Value, constant, is_term
from . import callables, generics, shapes
from .facts import Facts
from .field_info import gives_a_default
from .hints import AnnotationReader, canonical, own_annotations, with_self
from .libraries import Pydantic, TypedDicts, library_of
from .options import Options, options_of
from .reading import Quotation, read_metadata, special_form, unreadable
from .record_terms import Field, parts_of
from .remembering import remembered
from .shapes import ANNOTATED, NEVER, OPAQUE, generic, held_by, opaque, qualified

_QUALIFIER = r"\b(NotRequired|Required|ReadOnly)\["
KINDS: dict[Any, shapes.Shape | None] = {
    inspect.Parameter.POSITIONAL_OR_KEYWORD: None,
    inspect.Parameter.POSITIONAL_ONLY: shapes.POSITIONAL_ONLY,
    inspect.Parameter.KEYWORD_ONLY: shapes.KEYWORD_ONLY,
    inspect.Parameter.VAR_POSITIONAL: shapes.VAR_POSITIONAL,
    inspect.Parameter.VAR_KEYWORD: shapes.VAR_KEYWORD,
}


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
            term = self._type_of(name, hint, reader)
            words = _qualifiers_in(reader.resolve(hint)) if is_typed_dict else []
        except Exception as error:  # an annotation may run any code
            term, words = _unreadable(hint, error, reader), re.findall(_QUALIFIER, str(hint))
        term, notes = (term, ()) if is_typed_dict else _without_defaults(term)
        options = self.library.options(name, notes)
        if not options.is_empty and "<locals>" not in self.cls.__qualname__:
            options.pickled_as = (_options_in, (self.cls, name))
        # A TypedDict cannot see a qualifier in an annotation that is a string.
        is_optional = is_typed_dict and name in self.cls.__optional_keys__ and "Required" not in words
        term = qualified(
            with_self(term, generic(self.cls, args) if args else self.cls),
            is_required=not is_optional and "NotRequired" not in words,
            is_read_only="ReadOnly" in words,
        )
        return Field(name, term, options.has_default, None, None if options.is_empty else opaque(options))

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
                return AnnotationReader(reader.namespace, {**known, **reader.names}, reader.bindings).read(
                    hint
                )
            if resolved is MISSING or not isinstance(self.library, Pydantic):
                raise
            return ANNOTATED.term((reader.read(resolved), *map(read_metadata, self.library.markers(name))))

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

    def config(self) -> Value | None:
        configs = [library.config() for cls, _ in self._typed_dicts(()) if (library := _real(cls).library)]
        config: Mapping[str, Any] = next(filter(None, configs), {})
        kept = {name: value for name, value in config.items() if name != "title"}  # that names the source
        return opaque(kept) if kept else None

    def members(self) -> Sequence[tuple[str, Value]] | None:
        if not issubclass(self.cls, Enum):
            return None
        return [
            (name, constant(member)) for name, member in self.cls.__members__.items() if member.name == name
        ]

    def is_frozen(self, name: str) -> bool:
        """Whether a checker refuses assignments to this field."""
        is_final = re.match(r"""['"\s]*(\w+\.)*Final\b""", str(self.annotations.get(name)))
        is_frozen_dataclass = getattr(getattr(self.cls, "__dataclass_params__", None), "frozen", False)
        return bool(is_final) or is_frozen_dataclass or issubclass(self.cls, tuple)

    def call_signature(self, args: Arguments) -> Value | None:
        return self.method("__call__", args)

    def method(self, name: str, args: Arguments) -> Value | None:
        """The type of a method or a property's getter, without `self`. None if Python's source has none."""
        owner = next((base for base in self.cls.__mro__ if name in vars(base)), None)
        member = vars(owner)[name] if owner else None
        function = getattr(member, "fget", None) or getattr(member, "__func__", member)
        if owner is None or not inspect.isfunction(function):
            return None
        reader = generics.reader_for(owner, generics.arguments_as(self.cls, args, owner) or ())
        term = signature_of(function, reader, is_bound=not isinstance(member, staticmethod))
        return with_self(term, generic(self.cls, args) if args else self.cls)

    def arguments_as(self, args: Arguments, base: type) -> Arguments | None:
        found = generics.arguments_as(self.cls, args, base)
        return None if found is None else tuple(map(canonical, generics.all_arguments(base, found)))


@remembered
def _real(cls: type) -> ClassFacts:
    return ClassFacts(cls)


def _options_in(cls: type, name: str) -> Options:
    return options_of(session.run(lambda cls: _real(cls).field(name, ()), cls))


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


def _without_defaults(term: Value) -> tuple[Value, tuple[Any, ...]]:
    """The type without metadata that gives a default, which would fill in a patch; and all its metadata."""
    if not is_term(term, ANNOTATED):
        return term, ()
    notes = [held_by(note) if is_term(note, OPAQUE) else shapes.content_of(note) for note in term.args[1:]]
    kept = [part for part, note in zip(term.args[1:], notes, strict=True) if not gives_a_default(note)]
    return ANNOTATED.term((term.args[0], *kept)), tuple(notes)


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


def signature_of(function: Any, reader: AnnotationReader | None = None, *, is_bound: bool = False) -> Value:
    """The type of a function. A type variable of its own, and a missing annotation, are `Any`."""
    unwrapped = inspect.unwrap(function)
    names = {variable.__name__: variable for variable in getattr(unwrapped, "__type_params__", ())}
    reader = reader or AnnotationReader(getattr(unwrapped, "__globals__", {}), names, {})
    hints = own_annotations(unwrapped)

    def type_of(name: str) -> Value:
        try:
            term = canonical(reader.read(hints.get(name, Any)))
        except Exception as error:  # an annotation may run any code
            raise TemplateError(
                f"cannot read the annotation of {name} in {function.__qualname__}: {error}"
            ) from None
        return erased(term)

    if sys.version_info >= (3, 14):
        import annotationlib

        written = inspect.signature(function, annotation_format=annotationlib.Format.STRING)
    else:
        written = inspect.signature(function)
    parameters = [
        callables.parameter(name, type_of(name), KINDS[each.kind], has_default=each.default is not each.empty)
        for name, each in written.parameters.items()
    ]
    result = type_of("return")
    if inspect.iscoroutinefunction(function):
        result = generic(Coroutine, [Any, Any, result])
    return callables.signature(parameters[is_bound:], result)


def erased(term: Value) -> Value:
    """With `Any` for its type variables."""
    anything = {
        variable: (generic(shapes.UNPACK, [generic(tuple, [Any, shapes.ELLIPSIS])]),)
        if isinstance(variable.args[0], TypeVarTuple)
        else Any
        for variable in variables_in((term,))
    }
    return substitute(term, anything)
