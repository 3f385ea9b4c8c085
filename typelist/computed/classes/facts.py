"""What the operations ask about a class. Python answers by reflection, and a checker from its own tree."""

from collections.abc import Sequence

from ...core.terms import Arguments, Value
from ..hints.record_terms import Field


class Facts:
    """The defaults here are for a class that is no record, Enum, function or generic.

    `args` are the class's type arguments, and are empty if it was written bare. A type in an answer may be
    an expression, such as what an `Eval[...]` holds: the caller evaluates it.
    """

    #: Whether it is a TypedDict, a dataclass or the like. `deep_partial` goes into those, and not into
    #: a Protocol or a plain class, though they may have fields.
    is_model = False

    def field_names(self) -> Sequence[str] | None:
        """In the order of their declaration, inherited ones first. None if it is not a record."""
        return None

    def field(self, name: str, args: Arguments) -> Field:
        """One of those fields. No other field's annotation is resolved."""
        raise NotImplementedError

    def extra_items(self, args: Arguments) -> Value | None:
        """As `Record.extra_items`."""
        return None

    def rules(self) -> Value | None:
        """As `Record.rules`."""
        return None

    def members(self) -> Sequence[tuple[str, Value]] | None:
        """The names and constants of an Enum, without aliases. None if it is not an Enum."""
        return None

    def call_signature(self, args: Arguments) -> Value | None:
        """The type of an instance's `__call__`, without `self`."""
        return None
