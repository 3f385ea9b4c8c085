"""The options in pydantic's `Field(...)`, which a dataclass or a NamedTuple may use too."""

from __future__ import annotations

import inspect
import sys
from dataclasses import MISSING
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, cast

from .options import Options


def differences(thing: object, usual: object, names: tuple[str, ...]) -> dict[str, Any]:
    values = attrgetter(*names)
    pairs = zip(names, values(thing), values(usual), strict=True)
    return {name: value for name, value, other in pairs if value is not other and value != other}


def is_field_info(thing: object) -> bool:
    fields = sys.modules.get("pydantic.fields")
    return fields is not None and isinstance(thing, fields.FieldInfo)


def gives_a_default(note: Any) -> bool:
    """Whether this metadata is like `Field(default=1)`. What it says then counts among the options."""
    return is_field_info(note) and not note.is_required()


def options_of_default(default: Any, notes: tuple[Any, ...]) -> Options:
    if not is_field_info(default) and not any(map(gives_a_default, notes)):
        return Options(default)
    fields, annotated = sys.modules["pydantic.fields"], cast(Any, Annotated)
    hint = annotated[Any, *notes] if notes else Any
    if default is MISSING:
        return options_of_field_info(fields.FieldInfo.from_annotation(hint), notes)
    return options_of_field_info(fields.FieldInfo.from_annotated_attribute(hint, default), notes)


def options_of_field_info(info: Any, notes: tuple[Any, ...]) -> Options:
    """pydantic has merged the annotation's metadata into `info`. The type keeps that, so these do not."""
    blank, names = _field_keywords()
    keywords, constraints = differences(info, blank, names), list(info.metadata)
    is_generated = keywords.pop("alias_priority", None) == 1  # the configuration will generate it again
    if is_generated:
        keywords = {name: value for name, value in keywords.items() if not name.endswith("alias")}
    for note in notes:
        if gives_a_default(note):
            continue
        for part in note.metadata if is_field_info(note) else [note]:
            _remove_like(part, constraints)
        if is_field_info(note):
            keywords = {name: value for name, value in keywords.items() if value != getattr(note, name)}
    default = MISSING if info.is_required() or info.default_factory else info.default
    return Options(default, info.default_factory, "pydantic", keywords, constraints)


def _remove_like(part: Any, constraints: list[Any]) -> None:
    """A quoted annotation is run again to read it, so its metadata may be a copy, with another lambda."""
    alike = [index for index, other in enumerate(constraints) if type(other) is type(part)]
    if alike:
        del constraints[max(alike, key=lambda index: (repr(constraints[index]) == repr(part), index))]


@cache
def _field_keywords() -> tuple[Any, tuple[str, ...]]:
    """A `Field()` with no arguments, and the names of those that it keeps as attributes."""
    field = sys.modules["pydantic.fields"].Field
    blank, elsewhere = field(), ("default", "default_factory", "init", "init_var", "kw_only")
    return blank, tuple(
        [
            name
            for name in inspect.signature(field).parameters
            if hasattr(blank, name) and name not in elsewhere
        ]
    )
