"""Letting pydantic fill in the defaults of a computed TypedDict, so that it accepts what its source does.

A TypedDict has no place for a default. So pydantic is shown a subclass, which has them as `Field(...)`
metadata, and the annotations that everyone else reads stay plain.
"""

import sys
import types
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, cast

from .options import Options, options_of
from .record_terms import Field


def defaults_of(fields: Iterable[Field]) -> dict[str, Options]:
    """Without those whose factory takes the instance, which only attrs can call."""
    defaults = {field.name: options_of(field) for field in fields if field.has_default}
    return {name: each for name, each in defaults.items() if "default" not in each.keywords_for("attrs")}


def offer(cls: Any, defaults: Mapping[str, Options]) -> None:
    """Only a required key gets its default. One that may be left out stays out, as a patch needs."""
    cls.__key_defaults__ = {name: defaults[name] for name in defaults if name in cls.__required_keys__}
    if cls.__key_defaults__:
        cls.__get_pydantic_core_schema__ = classmethod(_schema)


def offer_inherited(cls: Any, bases: Iterable[type]) -> None:
    """A TypedDict inherits its bases' keys, but none of their attributes."""
    offer(cls, dict([item for base in bases for item in vars(base).get("__key_defaults__", {}).items()]))


def _schema(cls: Any, source: Any, handler: Any) -> Any:
    if "__for_pydantic__" not in vars(cls):  # one class, or pydantic would not see that a record recurs
        cls.__for_pydantic__ = _with_metadata(cls)
    shown = cls.__for_pydantic__
    return handler.generate_schema(shown if source is cls else shown[source.__args__])


def _with_metadata(cls: Any) -> Any:
    field, annotated = sys.modules["pydantic"].Field, cast(Any, Annotated)
    hints = {}
    for name, options in cls.__key_defaults__.items():
        note = field(default_factory=options.factory) if options.factory else field(options.default)
        hints[name] = annotated[cls.__annotations__[name], note]
    body = {"__annotations__": hints, "__module__": cls.__module__, "__doc__": cls.__doc__}
    base = cls[cls.__parameters__] if getattr(cls, "__parameters__", ()) else cls
    made: Any = types.new_class(cls.__name__, (base,), exec_body=lambda namespace: namespace.update(body))
    made.__closed__, made.__extra_items__ = cls.__closed__, cls.__extra_items__
    del made.__get_pydantic_core_schema__  # pydantic reads this one as any other TypedDict
    return made
