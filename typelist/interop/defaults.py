"""What `WithFields` writes after a field's `=`, as each library wants it."""

from __future__ import annotations

import copy
import dataclasses
import sys
import types
from collections.abc import Callable
from dataclasses import MISSING
from functools import partial
from typing import Any, NamedTuple

from ..core.pytypes.options import Options


class Declaration(NamedTuple):
    """One field, ready to be written."""

    key: Any  # its annotation in a TypedDict
    hint: Any  # its annotation in any other class
    options: Options
    is_left_out: bool  # it is not required, so its default is None


def _factory_of(options: Options) -> Callable[[], Any] | None:
    """pydantic copies a mutable default for each instance. The others need a factory for that."""
    is_mutable = type(options.default).__hash__ is None
    return partial(copy.deepcopy, options.default) if is_mutable else options.factory


def for_pydantic(field: Declaration) -> Any:
    pydantic, options = sys.modules["pydantic"], field.options
    if field.is_left_out:  # a factory, or the schema would offer a default that validation refuses
        return pydantic.Field(default_factory=types.NoneType, validate_default=False)
    return pydantic.Field(default_factory=options.factory) if options.factory else options.default


def for_msgspec(field: Declaration) -> Any:
    keywords = field.options.keywords_for("msgspec") | _default_keyword(field.options, "default_factory")
    return sys.modules["msgspec"].field(**keywords) if keywords else MISSING


def _default_keyword(options: Options, for_factory: str) -> dict[str, Any]:
    if factory := _factory_of(options):
        return {for_factory: factory}
    return {} if options.default is MISSING else {"default": options.default}


def for_a_decorator(field: Declaration) -> Any:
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
