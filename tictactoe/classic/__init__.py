"""Tic-tac-toe. `choose` gives a move to programs, `judge` an outcome, and `rules` is the game itself."""

from importlib import import_module
from typing import TYPE_CHECKING

from typelist.pickles import pickle_from, restore_former_modules

from .rules import e, o, x

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]

# Pickles name public packages. Those of version 0.1 may name a module that is gone.
pickle_from(f"{__name__}.rules", e, o, x)
restore_former_modules(__name__, {__name__: "choosing"})

if TYPE_CHECKING:
    from .api import Move, Verdict, choose, judge, move_expression
else:

    def __getattr__(name):
        """`api` loads at its first use. No command needs it, and its `dataclasses` is slow to import."""
        if name in __all__:
            return getattr(import_module(".api", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
