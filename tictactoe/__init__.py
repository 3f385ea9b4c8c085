"""Games whose every decision is made by `typelist`, while their modules are imported."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Move", "Verdict", "__version__", "load_game"]

if TYPE_CHECKING:
    from typelist import __version__

    from .own.api import Move, Verdict, load_game
else:

    def __getattr__(name):
        """Each name loads at its first use, so that a command can handle Ctrl-C before any long import."""
        if name in __all__:
            return getattr(import_module("typelist" if name == "__version__" else ".own.api", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
