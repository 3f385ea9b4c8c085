"""The compiler against itself. Importing this module reads the `.inl` files and plays the game."""

from typing import Any

from ..inputs.settings import read_level, read_seed
from .parse import LEVELS, read_board
from .render import print_game
from .rules.turn import whole_game

__all__ = ["main", "result"]

board: Any = read_board()
level: Any = read_level(LEVELS)
rand: Any = read_seed()


class result(whole_game[rand, level, board]):  # the game is played by this statement
    """board.inl, and every move from there to the end."""


def main() -> None:
    print_game(result)


if __name__ == "__main__":
    main()
