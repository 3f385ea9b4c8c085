"""The list of games. The command line, the server and the page all take their games from it."""

from importlib import import_module
from types import ModuleType

#: Each game's folder, and its title.
GAMES = {
    "classic": "tic-tac-toe",
    "quarto": "Quarto",
    "gomoku": "five in a row",
}
#: The game whose commands need no game's name before them.
DEFAULT_GAME = "classic"


def module_of(game: str, name: str) -> ModuleType:
    """One of the modules that every game has, such as `commands`."""
    return import_module(f"{__package__}.{game}.{name}")
