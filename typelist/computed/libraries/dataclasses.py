"""The standard library's dataclasses, and pydantic's."""

from __future__ import annotations

import dataclasses
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING
from functools import wraps
from typing import Any, NamedTuple

from ..unset import UNSET
from . import pydantic
from .hand_written import setter_of
from .library import Declaration, Library, differences, field_object
from .options import Options
from .pydantic import Pydantic

_KEYWORDS = ("repr", "init", "kw_only", "compare", "hash")
#: The key in a field's metadata for the limits that it took from another library.
_LIMITS = "typelist.limits"
_IS_WITHIN: dict[str, Callable[[Any, Any], Any]] = {
    **{word: getattr(operator, word) for word in ("gt", "ge", "lt", "le")},
    "min_length": lambda value, limit: len(value) >= limit,
    "max_length": lambda value, limit: len(value) <= limit,
    "pattern": lambda value, limit: re.search(limit, value),
}


class Dataclasses(Library):
    NAME = "dataclasses"
    WORDS = {word: word for word in _KEYWORDS} | dict.fromkeys([*_IS_WITHIN, "forbid_unknown_fields"])
    HARMLESS = ("doc", "metadata")
    POST_INIT = "__post_init__"
    HOOKS = (*Library.HOOKS, POST_INIT)
    MAKES_A_REPR = True

    def owns(self) -> bool:
        return dataclasses.is_dataclass(self.cls)

    def field_names(self) -> list[str]:
        return [field.name for field in dataclasses.fields(self.cls)]

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        field = self.cls.__dataclass_fields__[name]
        ignored = ("name", "type", "default", "default_factory")
        keywords = differences(field, dataclasses.field(kw_only=False), ignored)
        if "metadata" in keywords:
            keywords["metadata"] = dict(field.metadata)
        factory = None if field.default_factory is MISSING else field.default_factory
        own = Dataclasses.described(keywords, field.default, factory)
        own = own._replace(guards={**own.guards, **field.metadata.get(_LIMITS, {})})
        if setter := setter_of(self.cls, name):
            return own._replace(lost=setter)
        in_pydantic = self._in_pydantic(name, field, notes)
        return (
            in_pydantic._replace(guards={**own.guards, **in_pydantic.guards}) if in_pydantic.library else own
        )

    def _in_pydantic(self, name: str, field: Any, notes: Sequence[Any]) -> Options:
        return pydantic.options_of_default(
            field.default, name, notes if field.default_factory is MISSING else ()
        )

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        keywords = cls.keywords_for(field.options) | cls.default_for(field, factory="default_factory")
        if limits := limits_in(field.options):
            keywords["metadata"] = {**keywords.get("metadata", {}), _LIMITS: limits}
        return field_object(dataclasses.field, keywords)


def limits_in(options: Options) -> dict[str, Any]:
    return {word: limit for word, limit in options.guards.items() if word in _IS_WITHIN}


def enforce_limits(cls: Any) -> None:
    """Give a dataclass a `__post_init__` that checks its limits, and then calls the one that it had."""
    former = getattr(cls, "__post_init__", None)
    if getattr(former, "checks_limits", False):
        return

    def __post_init__(self: Any, *init_vars: Any) -> None:
        for field in dataclasses.fields(self):
            for word, limit in field.metadata.get(_LIMITS, {}).items():
                value = getattr(self, field.name, None)
                if value is not None and value is not UNSET and not _IS_WITHIN[word](value, limit):
                    raise ValueError(f"{field.name!r} must satisfy {word}={limit!r}")
        if former:
            former(self, *init_vars)

    vars(__post_init__)["checks_limits"] = True
    cls.__post_init__ = wraps(former)(__post_init__) if former else __post_init__


class _ExcludeIfLeftOut(NamedTuple):
    blank: object
    declared: Callable[[Any], bool] | None  # the field's own `exclude_if`

    def __call__(self, value: object) -> bool:
        return value is self.blank or (self.declared is not None and self.declared(value))


class PydanticDataclasses(Dataclasses):
    NAME = Pydantic.NAME
    WORDS = {**Pydantic.WORDS, **dict.fromkeys(["init", "compare", "hash"])}

    def owns(self) -> bool:
        return super().owns() and hasattr(self.cls, "__pydantic_fields__")

    def _in_pydantic(self, name: str, field: Any, notes: Sequence[Any]) -> Options:
        info = pydantic.merged(field.default if pydantic.is_field_info(field.default) else field, notes)
        if isinstance(getattr(info, "exclude_if", None), _ExcludeIfLeftOut):
            info.exclude_if = info.exclude_if.declared
        options = pydantic.options_of_info(info, name, notes, ignored=pydantic.FOR_DATACLASSES)
        keywords = {key: value for key, value in options.keywords.items() if key not in ("init", "kw_only")}
        return options._replace(keywords=keywords)

    @staticmethod
    def guards_in(note: Any) -> Mapping[str, Any]:
        return Pydantic.guards_in(note)

    def config(self) -> Options:
        return pydantic.config_options(self.cls.__pydantic_config__)

    def field_keys(self) -> set[str]:
        return super().field_keys() | pydantic.keys_of(self.cls.__pydantic_fields__)

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        shared = {word: value for word, value in field.options.guards.items() if word in _KEYWORDS}
        keywords: dict[str, Any] = cls.keywords_for(field.options)
        keywords |= {"kw_only": True} if "kw_only" in shared else {}
        if field.is_left_out:  # a factory, or the schema would offer a default that validation refuses
            blank = cls.left_out(field)
            keywords |= {"default_factory": lambda: blank, "validate_default": False}
            keywords["exclude_if"] = _ExcludeIfLeftOut(blank, keywords.get("exclude_if"))
        else:
            keywords = Pydantic.with_default(field, keywords)
        info = pydantic.field_info(field.options.library, keywords)
        # The annotation repeats pydantic's own keywords. To `dataclass`, any `Field()` is a default.
        is_needed = not info.is_required() or (info.metadata and field.options.library != cls.NAME)
        return dataclasses.field(default=info if is_needed else MISSING, **shared)
