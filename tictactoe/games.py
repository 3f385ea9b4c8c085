"""The built-in games. Each is imported only when it is asked for, so that one move loads one game."""

from collections.abc import Callable
from typing import NamedTuple

from .kit.game import Game


class Entry(NamedTuple):
    title: str
    load: Callable[[], Game]
    about: str = ""


def _classic() -> Game:
    from .classic.game import Classic

    return Classic()


def _quarto() -> Game:
    from .quarto.game import Quarto

    return Quarto()


def _gomoku() -> Game:
    from .gomoku.game import Gomoku

    return Gomoku()


GAMES = {
    "classic": Entry("tic-tac-toe", _classic),
    "quarto": Entry("Quarto", _quarto),
    "gomoku": Entry("five in a row", _gomoku),
}
#: The game whose commands need no game's name before them.
DEFAULT_GAME = "classic"
