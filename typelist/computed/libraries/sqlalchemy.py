"""SQLAlchemy's mapped classes. They are read, but `WithFields` makes none."""

from __future__ import annotations

import dataclasses
import inspect
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING
from functools import partial
from typing import Any

from ..hints.field_hints import own_annotations
from .library import Library
from .options import Options


class SqlAlchemy(Library):
    NAME = "sqlalchemy"
    HOOKS = (*Library.HOOKS, "__post_init__")

    def owns(self) -> bool:
        return "sqlalchemy.orm" in sys.modules and "__mapper__" in vars(self.cls)

    def field_names(self) -> list[str]:
        # `attrs` would configure the mappers, which fails while a related class is not defined yet.
        mapper = self.cls.__mapper__
        names = dict.fromkeys([*super().field_names(), *mapper.columns.keys(), *self._declared_attributes()])
        return [name for name in names if mapper.has_property(name) and not name.startswith("_sa_")]

    def _declared_attributes(self) -> dict[str, Any]:
        """The function of each `@declared_attr`."""
        kind = sys.modules["sqlalchemy.orm"].declared_attr
        members = [member for base in reversed(self.cls.__mro__) for member in vars(base).items()]
        return {name: member.fget for name, member in members if isinstance(member, kind)}

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        mapper, field = self.cls.__mapper__, getattr(self.cls, "__dataclass_fields__", {}).get(name)
        guards = {"repr": False} if field is not None and not field.repr else {}
        return _default_of(mapper.columns.get(name), field)._replace(guards=guards)

    def resolved_type(self, name: str) -> Any:
        function = self._declared_attributes().get(name)
        if function is not None and "return" in own_annotations(function):
            return own_annotations(function)["return"]
        with suppress(AttributeError, NotImplementedError):  # it is no column, or one of no known type
            column = self.cls.__mapper__.columns.get(name)
            return column.type.python_type | None if column.nullable else column.type.python_type
        return MISSING

    def known_names(self) -> Mapping[str, Any]:
        return {mapper.class_.__name__: mapper.class_ for mapper in self.cls.__mapper__.registry.mappers}


def _default_of(column: Any, field: dataclasses.Field[Any] | None) -> Options:
    if field is not None and field.default_factory is not MISSING:
        return Options(MISSING, field.default_factory)
    default: Any = getattr(column, "default", None)
    if default is not None and default.is_scalar:
        return Options(default.arg)
    if default is not None and default.is_callable:
        # SQLAlchemy wraps a function of no arguments. Any other needs the context of a statement.
        is_wrapped = inspect.isfunction(default.arg) and "sqlalchemy" in default.arg.__globals__["__name__"]
        return Options(MISSING, partial(default.arg, None)) if is_wrapped else Options()
    has_default = field is not None and field.default is not MISSING
    return Options(None) if has_default else Options()  # a column's default of None is not kept
