"""`UNSET`, which marks a key that was left out where `None` could be a value."""

from enum import Enum
from typing import Final, Literal

from ..pickles import pickle_from


class Unset(Enum):
    """The type of `UNSET`, which is what a dataclass or an attrs class reads for a key that was left out.

    That is only if the field's type allows `None`. Any other key that was left out reads as `None`.

    >>> from dataclasses import dataclass
    >>> from typing import TypedDict
    >>> @dataclass
    ... class Changes(WithFields[partial[TypedDict("User", {"name": str, "phone": str | None})]]): ...
    >>> Changes(), Changes(phone=None), bool(UNSET)
    (Changes(name=None, phone=UNSET), Changes(name=None, phone=None), False)
    """

    UNSET = ...  # no JSON encoder takes this value, so it is never stored by mistake

    def __bool__(self) -> Literal[False]:
        return False

    def __repr__(self) -> str:
        return "UNSET"


UNSET: Final = Unset.UNSET

pickle_from("typelist", Unset)
