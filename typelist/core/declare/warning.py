"""Giving a `SyntaxWarning` at the user's own line."""

import sys
import warnings
from contextvars import ContextVar

from ..run.sources import Source

#: The class statement whose quoted annotation Python is evaluating. That text has no file or line.
quoting_statement: ContextVar[Source | None] = ContextVar("typelist quoting statement", default=None)

#: These test whether they were given a type, as in `TypeVar("T", bound=expression)`. That is no slip.
_TYPING_MODULES = ("typing", "typing_extensions")


def warn_at(source: Source, message: str, line: int | None = None) -> None:
    """Warn about a class statement, or about one line of it."""
    warnings.warn_explicit(
        f"{source.owner.__name__}: {message}", SyntaxWarning, source.file, line or source.line() or 0
    )


def warn_caller(message: str, frames_up: int = 1) -> None:
    """Warn at the line that called the function that calls this, or at one that is more `frames_up`."""
    frame, source = sys._getframe(frames_up + 1), quoting_statement.get()
    if source is not None and frame.f_code.co_filename == "<string>":
        warn_at(source, message)
    elif frame.f_globals.get("__name__") not in _TYPING_MODULES:
        warnings.warn(message, SyntaxWarning, stacklevel=frames_up + 2)
