"""The compiler against itself. Importing this module reads the `.inl` files and plays the game."""

import math
from typing import Any

from typelist import limits

from ..inputs.settings import read_level, read_seed
from .parse import LEVELS, read_position
from .render import print_game
from .rules.turn import whole_game

__all__ = ["main", "result"]

position = read_position().types()
squares: Any = position[0]
board: Any = position[1]
hand: Any = position[2]
level: Any = read_level(LEVELS)
rand: Any = read_seed()

with limits(seconds=math.inf):  # the rules bound each move, but level 3's add up on a slow machine

    class result(whole_game[rand, level, squares, board, hand]):  # the game is played by this statement
        """quarto.inl, and every move from there to the end."""


def main() -> None:
    print_game(result)


if __name__ == "__main__":
    main()
