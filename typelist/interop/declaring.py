"""Writing the fields of a record into a class statement, for `WithFields`."""

from __future__ import annotations

import sys
import types
from collections.abc import Mapping
from dataclasses import MISSING
from typing import Any, Generic, get_args, get_origin

from typing_extensions import is_typeddict

from ..core.declare.expressions import boxed
from ..core.jit.evaluator import value_of
from ..core.pytypes import deriving, records
from ..core.pytypes.field_info import gives_a_default
from ..core.pytypes.options import Options, options_of
from ..core.pytypes.reading import special_form
from ..core.pytypes.record_terms import parts_of
from ..core.pytypes.shapes import unqualified
from ..core.pytypes.writing import as_annotation
from ..core.run import session
from ..core.terms import Value
from . import defaults
from .defaults import Declaration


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
        values = {name: defaults.for_pydantic(fields[name]) for name in defaulted}
        hints = {name: field.hint for name, field in fields.items()}
        body = {"__annotations__": hints, "__module__": "typelist", "model_config": config, **values, **marks}
        return metaclass("WithFields", bases, body)
    marks |= {"__pydantic_config__": config} if config else {}
    if any(is_typeddict(get_origin(base) or base) or special_form(base) == "TypedDict" for base in others):
        return _carrier(metaclass, {name: field.key for name, field in fields.items()}, marks)
    is_struct = any(_is_derived(base, "msgspec", "Struct") for base in bases)
    default_of = defaults.for_msgspec if is_struct else defaults.for_a_decorator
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
        has_own_default = any(map(gives_a_default, getattr(hint, "__metadata__", ())))  # in a TypedDict
        is_left_out = not unqualified(field.type)[1] and not has_own_default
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
    is_struct = _is_derived(metaclass, "msgspec", "StructMeta")  # C code, which must make its own classes
    carrier: type = (metaclass if is_struct else type).__new__(AddsFields, "WithFields", (), {})
    return carrier


def _additions(body: Mapping[str, Any], hints: dict[str, Any], attributes: dict[str, Any]) -> dict[str, Any]:
    """What to set in a class's body. Its own annotations come last, and what it declares itself stays."""
    own = body.get("__annotations__", {})
    annotations: dict[str, Any] = {"__annotations__": hints | own}
    if sys.version_info >= (3, 14) and "__annotations__" not in body:
        import annotationlib
        from annotationlib import Format, call_annotate_function

        annotate = annotationlib.get_annotate_from_class_namespace(body)

        def annotate_all(format: Format) -> dict[str, Any]:
            first = annotationlib.annotations_to_string(hints) if format == Format.STRING else hints
            return first | (call_annotate_function(annotate, Format(format)) if annotate else {})

        # Format.STRING would also list what stands under an `if` that was false, such as sync's block.
        own = call_annotate_function(annotate, Format.FORWARDREF) if annotate else {}
        annotations = {"__annotate__": annotate_all}
    return annotations | {key: attributes[key] for key in attributes if key not in body and key not in own}
