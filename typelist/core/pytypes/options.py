"""What a field's declaration says beyond its type: its default, and the arguments of a `Field(...)`."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING
from typing import Any

from .record_terms import Field
from .shapes import Held, held_by


class Options:
    """`keywords` are arguments for the field function of `library`. `constraints` are `Annotated` metadata.

    Equal options are one term, whichever class they came from.
    """

    __slots__ = ("constraints", "default", "factory", "keywords", "library", "pickled_as")

    def __init__(
        self,
        default: Any = MISSING,
        factory: Callable[..., Any] | None = None,
        library: str = "",
        keywords: Mapping[str, Any] | None = None,
        constraints: Iterable[Any] = (),
    ) -> None:
        self.default = default
        self.factory = factory
        self.keywords = dict(keywords or {})
        self.library = library if keywords else ""
        self.constraints = tuple(constraints)
        #: A call that finds these options again, since a factory is often a lambda, which has no pickle.
        self.pickled_as: tuple[Any, ...] | None = None

    @property
    def has_default(self) -> bool:
        return self.default is not MISSING or self.factory is not None

    @property
    def is_empty(self) -> bool:
        return not (self.has_default or self.keywords or self.constraints)

    def keywords_for(self, library: str) -> dict[str, Any]:
        return dict(self.keywords) if library == self.library else {}

    def _parts(self) -> tuple[Held, ...]:
        keywords = [part for item in self.keywords.items() for part in item]
        return tuple(map(Held, [self.default, self.factory, self.library, *keywords, *self.constraints]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash((Held(self.default), *self.keywords, *map(Held, self.constraints)))

    def __reduce__(self) -> tuple[Any, ...]:
        """By value where that works: `pickled_as` may name an unrelated class that has equal options."""
        if self.pickled_as and not self._survives_pickling():
            return self.pickled_as
        return _unpickled, self._arguments()

    def _survives_pickling(self) -> bool:
        try:
            return _unpickled(*pickle.loads(pickle.dumps(self._arguments()))) == self
        except Exception:  # a default's own `__reduce__` may raise anything
            return False

    def _arguments(self) -> tuple[Any, ...]:
        has_value = self.default is not MISSING  # a copy of MISSING would be a default
        default = self.default if has_value else None
        return has_value, default, self.factory, self.library, self.keywords, self.constraints


def _unpickled(has_value: bool, default: Any, *others: Any) -> Options:
    return Options(default if has_value else MISSING, *others)


NO_OPTIONS = Options()


def options_of(field: Field) -> Options:
    options: Options = NO_OPTIONS if field.options is None else held_by(field.options)
    return options
