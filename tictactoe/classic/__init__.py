"""Tic-tac-toe. `choose` gives a move to programs, and `rules` is the game itself."""

from typing import TYPE_CHECKING

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]

if TYPE_CHECKING:
    from .choosing import Move, Verdict, choose, judge, move_expression
else:
    # Loaded on first use: one move needs none of them, and `dataclasses` is slow to import.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import choosing

        return getattr(choosing, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
