"""The classes of attrs, with their validators and converters."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Sequence
from dataclasses import MISSING
from functools import cache
from typing import Any

from ..unset import UNSET
from .library import Declaration, Library, differences
from .options import OWN_DEFAULT, Options

#: The function of `attrs.validators` for each limit.
_VALIDATORS = {
    "gt": "gt",
    "ge": "ge",
    "lt": "lt",
    "le": "le",
    "min_length": "min_len",
    "max_length": "max_len",
}
_NOT_KEYWORDS = ("name", "type", "default", "inherited", "alias", "alias_is_default")


class Attrs(Library):
    NAME = "attrs"
    WORDS = {"repr": "repr", "init": "init", "kw_only": "kw_only", "compare": "eq", "hash": "hash"}
    WORDS |= dict.fromkeys([*_VALIDATORS, "pattern", "forbid_unknown_fields"])  # type: ignore[arg-type]
    HARMLESS = ("metadata", "order")
    POST_INIT = "__attrs_post_init__"
    HOOKS = (*Library.HOOKS, POST_INIT, "__attrs_pre_init__")
    MAKES_A_REPR = True

    def owns(self) -> bool:
        return hasattr(self.cls, "__attrs_attrs__")

    def field_names(self) -> list[str]:
        return [attribute.name for attribute in self.cls.__attrs_attrs__]

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        attr, attribute = sys.modules["attr"], getattr(self.cls.__attrs_attrs__, name)
        attribute = attribute.evolve(**getattr(attribute.validator, "declared", {}))  # see `_skipping`
        keywords = differences(attribute, _blank().__attrs_attrs__.x, _NOT_KEYWORDS)
        # attrs stores `eq=str.lower` as `eq_key`.
        keywords = {key.removesuffix("_key"): value for key, value in keywords.items()}
        keywords |= {"metadata": dict(attribute.metadata)} if attribute.metadata else {}
        keywords |= {"alias": attribute.alias} if attribute.alias != name.lstrip("_") else {}
        if (hook := _on_setattr(self.cls)) not in (None, attr.setters.NO_OP, _on_setattr(_blank())):
            keywords.setdefault("on_setattr", hook)
        default: Any = MISSING if attribute.default is attr.NOTHING else attribute.default
        factory = None
        if isinstance(default, attr.Factory):
            keywords |= {OWN_DEFAULT: default} if default.takes_self else {}
            default, factory = MISSING, default.factory
        limits = _limits_of(attribute.validator)
        said = {key: value for key, value in keywords.items() if key != "validator" or not limits}
        guards = {**self.described(said).guards, **limits}
        unknown = [key for key in keywords if key not in inspect.signature(attr.field).parameters]
        return Options(default, factory, self.NAME, keywords, guards=guards, lost=tuple(unknown))

    def resolved_type(self, name: str) -> Any:
        return getattr(self.cls.__attrs_attrs__, name).type or MISSING  # as in `attr.ib(type=int)`

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        attr, options = sys.modules["attr"], field.options
        keywords = cls.keywords_for(options)
        if options.library != cls.NAME and (validators := _validators_for(options)):
            check = attr.validators.and_(*validators)
            keywords["validator"] = attr.validators.optional(check) if field.allows_none else check
        if OWN_DEFAULT not in keywords:
            keywords |= cls.default_for(field, factory="factory")
        if field.is_left_out and (keywords.get("validator") or keywords.get("converter")):
            keywords |= _skipping(cls.left_out(field), keywords.get("validator"), keywords.get("converter"))
        return attr.field(**keywords)


@cache
def _blank() -> Any:
    return sys.modules["attr"].define(type("Blank", (), {"__annotations__": {"x": int}}))


def _on_setattr(cls: type) -> Any:
    """The `on_setattr=` of the class's decorator."""
    return getattr(getattr(cls, "__attrs_props__", None), "on_setattr_hook", None)


def _limits_of(validator: Any) -> dict[str, Any]:
    """The limits that a validator checks, if it does no more than that."""
    validators, limits = sys.modules["attr"].validators, {}
    if type(validator) is type(validators.optional(print)):
        return _limits_of(validator.validator)
    for part in getattr(validator, "_validators", [validator]):
        bound = next((getattr(part, name) for name in ("bound", *_VALIDATORS) if hasattr(part, name)), None)
        words = [word for word, name in _VALIDATORS.items() if getattr(validators, name)(bound) == part]
        if not words or words[0] in limits:
            return {}
        limits[words[0]] = bound
    return limits


def _validators_for(options: Options) -> list[Any]:
    validators, guards = sys.modules["attr"].validators, options.guards
    checks = [getattr(validators, name)(guards[word]) for word, name in _VALIDATORS.items() if word in guards]
    return checks + (
        [validators.matches_re(guards["pattern"], func=re.search)] if "pattern" in guards else []
    )


def _skipping(blank: Any, validator: Any, converter: Any) -> dict[str, Any]:
    """Keywords that convert and validate each given value, even None, but not a left-out key's default."""
    attr = sys.modules["attr"]
    with_context = {"takes_self": True, "takes_field": True}

    def check_none(value: Any, instance: Any, attribute: Any) -> Any:
        if value is blank and validator:
            validator(instance, attribute, value)
        return value

    given = attr.converters.pipe(
        *([converter] if converter else []), attr.Converter(check_none, **with_context)
    )

    def convert(value: Any, instance: Any, attribute: Any) -> Any:
        return blank if value is UNSET else given.converter(value, instance, attribute)

    def validate(instance: Any, attribute: Any, value: Any) -> None:
        if value is not blank and validator:
            validator(instance, attribute, value)

    vars(validate)["declared"] = {"validator": validator, "converter": converter}
    return {"default": UNSET, "converter": attr.Converter(convert, **with_context), "validator": validate}
