"""Tic-tac-toe. `choose` gives a move to programs, `judge` an outcome, and `rules` is the game itself."""

from typing import TYPE_CHECKING

from ..former import register_former_modules
from ..games import module_of

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]

register_former_modules(__name__)

if TYPE_CHECKING:
    from .api import Move, Verdict, choose, judge, move_expression
else:

    def __getattr__(name):
        """`api` loads at its first use. No command needs it, and its `dataclasses` is slow to import."""
        if name in __all__:
            return getattr(module_of("classic", "api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
