"""Reporting the work that has been done."""

from ..meter import meter


class Stats:
    """A snapshot of the work done by all threads since the program began."""

    def __init__(self, instantiations: int) -> None:
        self.instantiations = instantiations

    def __repr__(self) -> str:
        return f"Stats(instantiations={self.instantiations})"


def stats(template: type | None = None) -> Stats:
    """The work done so far. `instantiations` counts the bodies run, of templates and of functions.

    Given a template, it counts only the instantiations of it that are remembered now.

    >>> before = stats().instantiations
    >>> to_python(for_[0, less[_, 7], plus[_, 7]])
    7
    >>> stats().instantiations > before
    True
    """
    if template is None:
        return Stats(meter.count())
    definition = getattr(template, "__definition__", None)
    if definition is None:
        raise TypeError(f"stats: expected a bare template, got {template!r:.80}")
    return Stats(len(definition.memo))
