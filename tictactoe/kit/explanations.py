"""What a game has to say about a move, for `explain`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple

#: For the debugger: patterns, each with the function that draws what fits it.
Pictures = Iterable[tuple[object, Callable[[object], str | None]]]


class Explanation(NamedTuple):
    """By default, that of a game that was over already."""

    facts: Mapping[str, object] = {"Rule": "none. The game is over.", "Move": "none"}
    #: A table with a row for each candidate, and the candidate that was chosen. Rows may have fewer columns.
    headings: Sequence[str] = ()
    rows: Mapping[Any, Sequence[object]] = {}
    chosen: object = None


def description(rule: str, *modules: ModuleType) -> str:
    """The docstring of the class in these modules that stands for a rule's name."""
    classes = [each for module in modules for each in vars(module).values() if isinstance(each, type)]
    return next((sentence(each) for each in classes if getattr(each, "value", None) == rule), "")


def sentence(documented: object) -> str:
    """The first paragraph of a docstring, on one line."""
    return " ".join((documented.__doc__ or "").partition("\n\n")[0].split())


def listed(items: Iterable[object]) -> str:
    """The items with spaces between them, or `-` if there are none."""
    return " ".join(map(str, items)) or "-"
