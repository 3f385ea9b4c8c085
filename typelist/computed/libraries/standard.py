"""The records that need no library: TypedDicts, NamedTuples, Protocols and plain classes."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from dataclasses import MISSING
from enum import Enum
from functools import partial
from typing import Any, cast

from typing_extensions import is_typeddict

from ..hints.field_hints import own_annotations
from .hand_written import defines, setter_of
from .library import Library, refuse_losses
from .options import NO_OPTIONS, Options, Rules
from .pydantic import options_of_default
from .pydantic_decorators import ancestry


class TypedDicts(Library):
    """A computed TypedDict holds its source's options in `__key_options__`, and its rules in `__rules__`."""

    def owns(self) -> bool:
        return is_typeddict(self.cls)

    def field_names(self) -> list[str]:
        return list(own_annotations(self.cls))

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        for base in ancestry(self.cls):
            options: Options | None = vars(base).get("__key_options__", {}).get(name)
            if options and (
                base is self.cls or own_annotations(base)[name] == own_annotations(self.cls)[name]
            ):
                return options
        return NO_OPTIONS

    def config(self) -> Options:
        # A computed TypedDict's configuration is in its `__rules__`, so only a user's own is read here.
        owners = [base for base in ancestry(self.cls) if "__pydantic_config__" in vars(base)]
        return Library(owners[0]).config() if owners and "__term__" not in vars(owners[0]) else NO_OPTIONS

    def rules(self, *, takes_other_keys: bool) -> Rules:
        rules = Rules()
        for base in reversed(ancestry(self.cls)):
            rules = rules.merged(vars(base).get("__rules__", Rules()))
        return rules.merged(super().rules(takes_other_keys=takes_other_keys))

    def title(self) -> str:
        """Its name in schemas and messages."""
        return str(vars(self.cls).get("__title__", self.cls.__name__))

    def key_options(self) -> dict[str, Options]:
        return {key: self.declared(key, ()) for key in self.field_names()}

    def refuse_losses(self, reader: type[Library]) -> None:
        """Raise if this library would validate the dict without one of its guards."""
        rules, is_defined = self.rules(takes_other_keys=False), partial(defines, ancestry(self.cls))
        refuse_losses(reader, self.title(), self.key_options(), rules, is_defined)


class NamedTuples(Library):
    def owns(self) -> bool:
        return issubclass(self.cls, tuple) and hasattr(self.cls, "_fields")

    def field_names(self) -> list[str]:
        return list(self.cls._fields)

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        return options_of_default(self.cls._field_defaults.get(name, MISSING), name, notes)


class PlainClasses(Library):
    """Their fields are their annotations."""

    def owns(self) -> bool:
        is_notation = hasattr(self.cls, "__definition__")
        return not is_notation and not issubclass(self.cls, Enum) and bool(self.field_names())

    def is_model(self) -> bool:
        return False

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        value = inspect.getattr_static(self.cls, name, MISSING)
        if options := getattr(value, "__field_options__", None):  # `WithFields` leaves a descriptor with them
            return cast(Options, options)
        if hasattr(value, "__get__") or hasattr(value, "__set__"):
            return Options(lost=setter_of(self.cls, name))
        return options_of_default(value, name, notes)
