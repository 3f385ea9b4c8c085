"""Tic-tac-toe. `choose` gives a move to programs, and `rules` is the game itself."""

from typing import TYPE_CHECKING

__all__ = ["Move", "choose"]

if TYPE_CHECKING:
    from .choosing import Move, choose
else:
    # Loaded on first use: the command line needs neither, and `dataclasses` is slow to import.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .choosing import Move, choose

        return {"Move": Move, "choose": choose}[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
