"""Games whose every decision is made by `typelist`, while their modules are imported."""

from typelist import __version__

__all__ = ["__version__"]
