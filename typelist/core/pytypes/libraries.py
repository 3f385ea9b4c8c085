"""How each library's classes list their fields, and keep their defaults and constraints.

A library is found in `sys.modules`, never imported: a class can be its own only if the program has loaded it.
"""

from __future__ import annotations

import dataclasses
import inspect
import re
import sys
from collections.abc import Mapping
from dataclasses import MISSING
from enum import Enum
from functools import partial as bound
from typing import Any, ClassVar, get_origin

from typing_extensions import is_typeddict

from .field_info import differences, is_field_info, options_of_default, options_of_field_info
from .hints import own_annotations
from .options import NO_OPTIONS, Options

_CLASS_VARIABLE = r"""['"\s]*(\w+\.)*ClassVar\b"""


class Library:
    """A Protocol or a plain class, whose fields are its annotations. The subclasses are the libraries."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls

    def owns(self) -> bool:
        is_notation = hasattr(self.cls, "__definition__")
        return not is_notation and not issubclass(self.cls, Enum) and bool(self.field_names())

    def is_model(self) -> bool:
        """As `Facts.is_model`."""
        return type(self) is not Library

    def field_names(self) -> list[str]:
        hints: dict[str, Any] = {}
        for base in reversed(self.cls.__mro__):
            hints |= own_annotations(base)
        return [
            name for name, hint in hints.items() if not name.startswith("__") and not _is_class_variable(hint)
        ]

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        """`notes` is the metadata of the field's `Annotated[...]`."""
        value = inspect.getattr_static(self.cls, name, MISSING)
        return NO_OPTIONS if hasattr(value, "__get__") else options_of_default(value, notes)

    def resolved_type(self, name: str) -> Any:
        """The field's type as the library worked it out, if it did."""
        return MISSING

    def known_names(self) -> Mapping[str, Any]:
        """Names that a quoted annotation may use though its module lacks them."""
        return {}

    def config(self) -> Mapping[str, Any]:
        """Its pydantic configuration."""
        return getattr(self.cls, "__pydantic_config__", {})


class TypedDicts(Library):
    def owns(self) -> bool:
        return is_typeddict(self.cls)

    def field_names(self) -> list[str]:
        return list(own_annotations(self.cls))

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        return NO_OPTIONS


class NamedTuples(Library):
    def owns(self) -> bool:
        return issubclass(self.cls, tuple) and hasattr(self.cls, "_fields")

    def field_names(self) -> list[str]:
        return list(self.cls._fields)

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        return options_of_default(self.cls._field_defaults.get(name, MISSING), notes)


class Dataclasses(Library):
    def owns(self) -> bool:
        return dataclasses.is_dataclass(self.cls)

    def field_names(self) -> list[str]:
        return [field.name for field in dataclasses.fields(self.cls)]

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        field = self.cls.__dataclass_fields__[name]
        if field.default_factory is MISSING and (
            is_field_info(field.default) or any(map(is_field_info, notes))
        ):
            return options_of_default(field.default, notes)
        keywords = differences(field, dataclasses.field(), ("repr", "hash", "compare", "metadata"))
        if "metadata" in keywords:
            keywords["metadata"] = dict(field.metadata)
        factory = None if field.default_factory is MISSING else field.default_factory
        return Options(field.default, factory, "dataclasses", keywords)


class Pydantic(Library):
    def owns(self) -> bool:
        models = sys.modules.get("pydantic.main")
        return models is not None and issubclass(self.cls, models.BaseModel)

    def is_model(self) -> bool:
        return not self.cls.__pydantic_root_model__  # its data is the value of `root`, not a dict of it

    def _is_built(self) -> bool:
        """It is not while pydantic reads its annotations, one of which may ask for its fields."""
        return "__pydantic_fields__" in vars(self.cls) or "model_fields" in vars(self.cls)

    def field_names(self) -> list[str]:
        if self._is_built():
            return list(self.cls.model_fields)
        base = sys.modules["pydantic.main"].BaseModel
        own = [name for name in super().field_names() if not name.startswith("_") and not hasattr(base, name)]
        return list(dict.fromkeys([*self.cls.model_fields, *own]))

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        if self._is_built() or name not in own_annotations(self.cls):
            return options_of_field_info(self.cls.model_fields[name], notes)
        return options_of_default(vars(self.cls).get(name, MISSING), notes)

    def resolved_type(self, name: str) -> Any:
        is_resolved = vars(self.cls).get("__pydantic_complete__")
        return self.cls.model_fields[name].annotation if is_resolved else MISSING

    def markers(self, name: str) -> list[Any]:
        """The metadata that pydantic took off that type, and that cannot have come from a `= Field(...)`."""
        notes = self.cls.model_fields[name].metadata
        return [note for note in notes if isinstance(note, type | str | int | Enum)]

    def config(self) -> Mapping[str, Any]:
        config: Mapping[str, Any] = self.cls.model_config
        return config


class Attrs(Library):
    def owns(self) -> bool:
        return hasattr(self.cls, "__attrs_attrs__")

    def field_names(self) -> list[str]:
        return [attribute.name for attribute in self.cls.__attrs_attrs__]

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        attrs, attribute = sys.modules["attr"], getattr(self.cls.__attrs_attrs__, name)
        keywords = {key: value for key in ("validator", "converter") if (value := getattr(attribute, key))}
        keywords |= {key: value for key in ("repr", "eq") if (value := getattr(attribute, key)) is not True}
        keywords |= {"metadata": dict(attribute.metadata)} if attribute.metadata else {}
        default = attribute.default
        if not isinstance(default, attrs.Factory):
            return Options(MISSING if default is attrs.NOTHING else default, None, "attrs", keywords)
        if default.takes_self:  # only attrs can call it
            return Options(MISSING, default.factory, "attrs", keywords | {"default": default})
        return Options(MISSING, default.factory, "attrs", keywords)

    def resolved_type(self, name: str) -> Any:
        return getattr(self.cls.__attrs_attrs__, name).type or MISSING  # as in `attr.ib(type=int)`


class Msgspec(Library):
    def owns(self) -> bool:
        msgspec = sys.modules.get("msgspec")
        return msgspec is not None and issubclass(self.cls, msgspec.Struct)

    def field_names(self) -> list[str]:
        return list(self.cls.__struct_fields__)

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        # `msgspec.structs.fields` would resolve every annotation.
        names, defaults = self.cls.__struct_fields__, self.cls.__struct_defaults__
        default = dict(zip(reversed(names), reversed(defaults), strict=False)).get(name, MISSING)
        encoded = self.cls.__struct_encode_fields__[names.index(name)]
        keywords = {} if encoded == name else {"name": encoded}
        if type(default).__name__ == "Factory" and type(default).__module__.startswith("msgspec"):
            return Options(MISSING, default.factory, "msgspec", keywords)
        return Options(
            MISSING if default is sys.modules["msgspec"].NODEFAULT else default, None, "msgspec", keywords
        )


class SqlAlchemy(Library):
    def owns(self) -> bool:
        return "sqlalchemy.orm" in sys.modules and "__mapper__" in vars(self.cls)

    def field_names(self) -> list[str]:
        # `attrs` would configure the mappers, which fails while a related class is not defined yet.
        return [name for name in super().field_names() if self.cls.__mapper__.has_property(name)]

    def options(self, name: str, notes: tuple[Any, ...]) -> Options:
        field = getattr(self.cls, "__dataclass_fields__", {}).get(name)
        if field is not None and field.default_factory is not MISSING:
            return Options(MISSING, field.default_factory)
        default: Any = getattr(self.cls.__mapper__.columns.get(name), "default", None)
        if default is not None and default.is_scalar:
            return Options(default.arg)
        if default is not None and default.is_callable:
            return Options(MISSING, bound(default.arg, None))  # it is given the context of a statement
        has_default = field is not None and field.default is not MISSING
        return Options(None) if has_default else NO_OPTIONS  # a column's default of None is not kept

    def known_names(self) -> Mapping[str, Any]:
        return {mapper.class_.__name__: mapper.class_ for mapper in self.cls.__mapper__.registry.mappers}


#: A class may belong to two, as a mapped dataclass does. The first one counts.
_LIBRARIES = (TypedDicts, NamedTuples, SqlAlchemy, Pydantic, Attrs, Msgspec, Dataclasses, Library)


def library_of(cls: type) -> Library | None:
    """None if the class is not a record."""
    return next((library for kind in _LIBRARIES if (library := kind(cls)).owns()), None)


def _is_class_variable(hint: Any) -> bool:
    text = getattr(hint, "__forward_arg__", hint)
    if isinstance(text, str):
        return re.match(_CLASS_VARIABLE, text) is not None
    return hint is ClassVar or get_origin(hint) is ClassVar
