"""The printers, where modules in `generated/` from version 0.1.0 import them. mypy needs a real file."""

from .render import print_game, print_move

__all__ = ["print_game", "print_move"]
