"""What a field or a record declares beyond its types.

It is held twice. `keywords` is all that the library's own field object says, and serves a class of the same
library. `guards` is the part that checks, converts or hides data, and serves any other library. A guard is
named by one of `SHARED_WORDS` if two libraries can say it, and otherwise as the user wrote it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING
from typing import Any, NamedTuple

from ...core.errors import reraise_if_from_signal
from ...core.hints.shapes import Held, held_by
from ...core.terms import Value
from ...pickles import pickle_from
from ..hints.record_terms import Field

LIMITS = ("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length", "pattern")
SHARED_WORDS = {*LIMITS, "alias", "repr", "init", "kw_only", "compare", "hash"}
SHARED_WORDS |= {"frozen", "forbid_unknown_fields"}  # of a whole record
#: The guard for a limit such as that in `list[PositiveInt]`.
INNER_LIMIT = "the constraint inside the type"
#: The keyword for a default that only its own library can compute, from the instance or the other fields.
OWN_DEFAULT = "default"
_ON_VALUES = ("converter", "discriminator", "validator")


class Hook(NamedTuple):
    """A method with one of pydantic's decorators for fields."""

    position: int  # among those of its class, since they run in order
    name: str
    decorator: str
    function: Callable[..., Any]
    arguments: Mapping[str, Any]
    takes_info: bool = False  # a validator that may look up other fields by name


class Options(NamedTuple):
    """Equal options are one term, whichever class they came from."""

    default: Any = MISSING
    factory: Callable[..., Any] | None = None
    library: str = ""
    keywords: Mapping[str, Any] = {}
    constraints: tuple[Any, ...] = ()  # the metadata that pydantic makes of `= Field(gt=0)`
    guards: Mapping[str, Any] = {}
    hooks: tuple[Hook, ...] = ()
    lost: tuple[str, ...] = ()  # guards that no class can keep
    masked_by: tuple[str, ...] = ()  # the hand-written methods, such as `__repr__`, that do not show it
    #: A call that finds these options again, since a factory is often a lambda, which has no pickle.
    pickled_as: tuple[Any, ...] | None = None

    @property
    def has_default(self) -> bool:
        return self.default is not MISSING or self.factory is not None

    @property
    def is_only_a_default(self) -> bool:
        return not (
            self.keywords or self.constraints or self.guards or self.hooks or self.lost or self.masked_by
        )

    def without_default(self) -> Options:
        keywords = {name: value for name, value in self.keywords.items() if name != OWN_DEFAULT}
        return self._replace(default=MISSING, factory=None, keywords=keywords)

    def only_default(self) -> Options:
        return NO_OPTIONS if OWN_DEFAULT in self.keywords else Options(self.default, self.factory)

    def for_another_type(self) -> Options:
        """Without the default. What checks or converts a value of the old type cannot be kept."""
        checks = [f"the {word}" for word in _ON_VALUES if word in self.keywords]
        checks += [f"@{hook.decorator} {hook.name}" for hook in self.hooks]
        checks += [
            repr(each) for each in self.constraints if not type(each).__module__.startswith("sqlmodel")
        ]
        keywords = {
            key: value for key, value in self.without_default().keywords.items() if key not in _ON_VALUES
        }
        guards = {INNER_LIMIT if word in LIMITS else word: value for word, value in self.guards.items()}
        lost = (*self.lost, *[f"{check}, which is for the former type," for check in checks])
        return Options(
            library=self.library, keywords=keywords, guards=guards, lost=lost, masked_by=self.masked_by
        )

    def without_repr(self) -> Options:
        """As if the field had been declared with `repr=False`."""
        return self._replace(keywords={**self.keywords, "repr": False}, guards={**self.guards, "repr": False})

    def _identity(self) -> tuple[Any, ...]:
        library = "" if self.is_only_a_default else self.library
        values = map(Held, [self.default, self.factory, *self.keywords.values(), *self.constraints])
        return library, *self.keywords, *values, self.lost, self.masked_by

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Options) or (self.guards, self.hooks) != (other.guards, other.hooks):
            return False
        return self._identity() == other._identity()

    def __ne__(self, other: object) -> bool:  # a tuple has its own
        return not self == other

    def __hash__(self) -> int:
        return hash((*self._identity(), *[hook.name for hook in self.hooks]))

    def __reduce__(self) -> tuple[Any, ...]:
        """By value where that works: `pickled_as` may name an unrelated class that has equal options."""
        if self.pickled_as and not self._survives_pickling():
            return self.pickled_as
        return _unpickled, self._arguments()

    def _survives_pickling(self) -> bool:
        import pickle  # slow to load, but already loaded when this runs

        try:
            return _unpickled(*pickle.loads(pickle.dumps(self._arguments()))) == self
        except Exception as error:  # a default's own `__reduce__` may raise anything
            reraise_if_from_signal(error)
            return False

    def _arguments(self) -> tuple[Any, ...]:
        has_value = self.default is not MISSING  # a copy of MISSING would be a default
        return has_value, self.default if has_value else None, *self[1:-1]


def _unpickled(has_value: bool, default: Any, *others: Any) -> Options:
    return Options(default if has_value else MISSING, *others)


NO_OPTIONS = Options()


class Rules(NamedTuple):
    """What is declared of a whole record."""

    configs: tuple[Options, ...] = ()  # the configuration of each source; a later one wins
    hooks: tuple[str, ...] = ()  # the names of the methods that check or convert the whole record
    keys: frozenset[str] = frozenset()  # the source's names and aliases, if one left out could come back
    lost: tuple[str, ...] = ()  # guards that no class can keep

    def without_frozen(self) -> Rules:
        """Without the guard `frozen`, for a new class whose own decorator makes it frozen."""
        configs = []
        for config in self.configs:
            guards = {word: value for word, value in config.guards.items() if word != "frozen"}
            configs.append(config._replace(guards=guards))
        return self._replace(configs=tuple(configs))

    def merged(self, other: Rules) -> Rules:
        configs = (*[each for each in self.configs if each not in other.configs], *other.configs)
        hooks = tuple(dict.fromkeys(self.hooks + other.hooks))
        return Rules(configs, hooks, self.keys | other.keys, tuple(dict.fromkeys(self.lost + other.lost)))


pickle_from("typelist", _unpickled, Hook, Rules)


def options_of(field: Field) -> Options:
    options: Options = NO_OPTIONS if field.options is None else held_by(field.options)
    return options


def rules_in(note: Value | None) -> Rules:
    """The rules that a `Record.rules` term holds."""
    rules = Rules() if note is None else held_by(note)
    # A pickle of version 0.1 has only pydantic's configuration there.
    return rules if isinstance(rules, Rules) else Rules((Options(library="pydantic", keywords=rules),))
