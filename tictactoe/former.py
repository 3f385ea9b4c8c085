"""The former names of modules that have moved. Pickles made by version 0.1.0 refer to them."""

import sys
from importlib import import_module

_MOVED_TO = {
    "tictactoe.classic.choosing": "tictactoe.classic",
    "tictactoe.quarto.choosing": "tictactoe.quarto",
    "tictactoe.gomoku.choosing": "tictactoe.gomoku",
}


def register_former_modules(package: str) -> None:
    """Called by a game's package. Import loads a module's package first, and then looks in `sys.modules`."""
    for former, current in _MOVED_TO.items():
        if former.startswith(f"{package}."):
            sys.modules[former] = import_module(current)
