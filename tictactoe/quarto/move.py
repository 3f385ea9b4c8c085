"""One move. Importing this module reads the `.inl` files and computes it."""

from typing import Any

from ..inputs.settings import read_level, read_seed
from .parse import LEVELS, read_position
from .render import print_move
from .rules import game

__all__ = ["main", "result"]

position = read_position().types()
squares: Any = position[0]
board: Any = position[1]
hand: Any = position[2]
level: Any = read_level(LEVELS)
rand: Any = read_seed()


class result(game[rand, level, squares, board, hand]):  # the move is computed by this statement
    """The compiler's answer to quarto.inl."""


def main() -> None:
    print_move(result)


if __name__ == "__main__":
    main()
