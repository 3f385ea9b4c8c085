"""Writing the fields of a record into a class statement, for `WithFields`."""

from __future__ import annotations

import copy
import dataclasses
import sys
import types
from collections.abc import Callable, Mapping
from dataclasses import MISSING
from functools import partial
from typing import Any, Generic, NamedTuple, get_args, get_origin

from typing_extensions import is_typeddict

from ..core.declare.expressions import boxed
from ..core.jit.evaluator import value_of
from ..core.pytypes import deriving, records
from ..core.pytypes.libraries import gives_a_default
from ..core.pytypes.options import Options, options_of
from ..core.pytypes.reading import special_form
from ..core.pytypes.record_terms import parts_of
from ..core.pytypes.shapes import unqualified
from ..core.pytypes.writing import as_annotation
from ..core.run import session
from ..core.terms import Value


class Declaration(NamedTuple):
    """One field, ready to be written."""

    key: Any  # its annotation in a TypedDict
    hint: Any  # its annotation in any other class
    options: Options
    is_left_out: bool  # it is not required, so its default is None


def base_with_fields(record: Value, others: tuple[Any, ...]) -> Any:
    """The class that takes the place of `WithFields[record]` before the other bases."""
    typed_dict, fields = session.run(_declarations, record)
    bases = tuple([base for base in types.resolve_bases(others) if base is not Generic])
    metaclass = types.prepare_class("", bases)[0]
    config = getattr(typed_dict, "__pydantic_config__", {})
    defaulted = frozenset([name for name, field in fields.items() if field.options.has_default])
    marks = {"__with_fields__": typed_dict, "__defaulted_fields__": defaulted}
    if any(_is_derived(base, "pydantic.main", "BaseModel") for base in bases):
        # A base of its own kind, since pydantic looks for a function's local names in its caller's frame.
        values = {
            name: _pydantic_default(field) for name, field in fields.items() if field.options.has_default
        }
        hints = {name: field.hint for name, field in fields.items()}
        body = {"__annotations__": hints, "__module__": "typelist", "model_config": config, **values, **marks}
        return metaclass("WithFields", bases, body)
    marks |= {"__pydantic_config__": config} if config else {}
    if any(
        is_typeddict(base) or special_form(base) == "TypedDict"
        for base in others + tuple(map(get_origin, others))
    ):
        return _carrier(metaclass, {name: field.key for name, field in fields.items()}, marks)
    is_struct = any(_is_derived(base, "msgspec", "Struct") for base in bases)
    default_of = _msgspec_default if is_struct else _decorator_default
    values = {name: value for name, field in fields.items() if (value := default_of(field)) is not MISSING}
    return _carrier(metaclass, {name: field.hint for name, field in fields.items()}, values | marks)


def _is_derived(cls: type, module: str, name: str) -> bool:
    return module in sys.modules and issubclass(cls, getattr(sys.modules[module], name))


def _declarations(expression: Value) -> tuple[Any, dict[str, Declaration]]:
    """The record as a TypedDict, and its fields."""
    record = value_of(expression)
    if records.facts_and_arguments(record)[0].field_names() is None:
        raise records.not_a_record("WithFields", record)
    term = deriving.renamed(record, records.field_names(record))
    typed_dict, fields = as_annotation(term, boxed), {}
    for field in parts_of(term).fields:
        key = hint = typed_dict.__annotations__[field.name]
        while special_form(get_origin(hint)) in ("NotRequired", "ReadOnly"):
            (hint,) = get_args(hint)
        given = options_of(field)
        is_left_out = not unqualified(field.type)[1] and not any(
            map(gives_a_default, getattr(hint, "__metadata__", ()))
        )
        if is_left_out or not field.has_default:
            keywords = {name: value for name, value in given.keywords.items() if name != "default"}
            given = Options(None if is_left_out else MISSING, None, given.library, keywords)
        fields[field.name] = Declaration(key, hint, given, is_left_out)
    return typed_dict, fields


def _carrier(metaclass: Any, hints: dict[str, Any], attributes: dict[str, Any]) -> type:
    """A base that adds the fields to the class's body before its library reads that."""

    class Carrier:
        """For a decorator, which runs after this."""

        __slots__ = ()

        def __init_subclass__(cls, **options: Any) -> None:
            if Carrier in cls.__bases__ and "__with_fields__" not in vars(cls):  # `slots=True` makes a copy
                for key, value in _additions(vars(cls), hints, attributes).items():
                    setattr(cls, key, value)
            super().__init_subclass__(**options)

    class AddsFields(metaclass):  # type: ignore[misc]
        """For a metaclass. It makes the class without the carrier, which a TypedDict could not have."""

        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **options: Any) -> Any:
            body |= _additions(body, hints, attributes) | {"__orig_bases__": body["__orig_bases__"][1:]}
            if "__annotate__" in body:
                body["__annotate_func__"] = body.pop("__annotate__")  # where a class statement puts it
            return metaclass(name, bases[1:], body, **options)

    if metaclass is type:
        return Carrier
    is_struct = _is_derived(
        metaclass, "msgspec", "StructMeta"
    )  # it is written in C, and makes its own classes
    carrier: type = (metaclass if is_struct else type).__new__(AddsFields, "WithFields", (), {})
    return carrier


def _additions(body: Mapping[str, Any], hints: dict[str, Any], attributes: dict[str, Any]) -> dict[str, Any]:
    """What to set in a class's body. Its own annotations come last, and what it declares itself stays."""
    own = body.get("__annotations__", {})
    annotations: dict[str, Any] = {"__annotations__": hints | own}
    if sys.version_info >= (3, 14) and "__annotations__" not in body:
        from annotationlib import (
            Format,
            annotations_to_string,
            call_annotate_function,
            get_annotate_from_class_namespace,
        )

        annotate = get_annotate_from_class_namespace(body)

        def annotate_all(format: Format) -> dict[str, Any]:
            first = annotations_to_string(hints) if format == Format.STRING else hints
            return first | (call_annotate_function(annotate, Format(format)) if annotate else {})

        own = call_annotate_function(annotate, Format.STRING) if annotate else {}
        annotations = {"__annotate__": annotate_all}
    return annotations | {
        key: value for key, value in attributes.items() if key not in body and key not in own
    }


# Defaults, as each library writes them


def _factory_of(options: Options) -> Callable[[], Any] | None:
    """pydantic copies a mutable default for each instance. The others need a factory for that."""
    is_mutable = type(options.default).__hash__ is None
    return partial(copy.deepcopy, options.default) if is_mutable else options.factory


def _pydantic_default(field: Declaration) -> Any:
    pydantic, options = sys.modules["pydantic"], field.options
    if field.is_left_out:  # a factory, or the schema would offer a default that validation refuses
        return pydantic.Field(default_factory=types.NoneType, validate_default=False)
    return pydantic.Field(default_factory=options.factory) if options.factory else options.default


def _msgspec_default(field: Declaration) -> Any:
    keywords = field.options.keywords_for("msgspec") | _default_keyword(field.options, "default_factory")
    return sys.modules["msgspec"].field(**keywords) if keywords else MISSING


def _default_keyword(options: Options, for_factory: str) -> dict[str, Any]:
    if factory := _factory_of(options):
        return {for_factory: factory}
    return {} if options.default is MISSING else {"default": options.default}


def _decorator_default(field: Declaration) -> Any:
    """For a dataclass or an attrs class. Which it is cannot be known until the decorator runs."""
    options = field.options
    for_attrs, for_dataclass = options.keywords_for("attrs"), options.keywords_for("dataclasses")
    if not for_attrs and not for_dataclass and _factory_of(options) is None:
        return options.default
    in_dataclass = dataclasses.field(**for_dataclass, **_default_keyword(options, "default_factory"))
    if "attr" not in sys.modules:
        return in_dataclass
    attr = sys.modules["attr"]
    for_attrs = _default_keyword(options, "factory") | for_attrs
    if field.is_left_out:
        for_attrs |= _left_out_in_attrs(attr, for_attrs.get("validator"), for_attrs.get("converter"))
    elif "default" in for_attrs:  # it may be a factory that takes the instance
        for_attrs.pop("factory", None)
    return _EitherField(in_dataclass, attr.field(**for_attrs))


def _left_out_in_attrs(attr: Any, validator: Any, converter: Any) -> dict[str, Any]:
    """attrs converts and validates a default too. This one gives None, but a None passed in is checked."""
    converters = [attr.converters.optional(converter)] if converter else []
    if validator is None:
        return {"converter": converters or None}

    def none_if_left_out(value: Any, instance: Any, attribute: Any) -> Any:
        if value is None:
            validator(instance, attribute, value)
        return None if value is MISSING else value

    converters.insert(0, attr.Converter(none_if_left_out, takes_self=True, takes_field=True))
    return {"default": MISSING, "converter": converters, "validator": attr.validators.optional(validator)}


class _EitherField:
    """`dataclass` gets a default as an attribute, and attrs from the class's dict. Each finds its own."""

    def __init__(self, for_dataclass: Any, for_attrs: Any) -> None:
        self.for_dataclass = for_dataclass
        self.for_attrs = for_attrs

    def __get__(self, instance: object, owner: type) -> Any:
        return self.for_dataclass

    def __getattribute__(self, name: str) -> Any:
        is_own = name in ("for_dataclass", "for_attrs")
        return object.__getattribute__(self, name) if is_own else getattr(self.for_attrs, name)
