"""One move. Importing this module reads the `.inl` files and computes it."""

from typing import Any

from ..inputs.settings import read_level, read_seed
from .parse import LEVELS, read_board
from .render import print_move
from .rules import game

__all__ = ["main", "result"]

board: Any = read_board()
level: Any = read_level(LEVELS)
rand: Any = read_seed()


class result(game[rand, level, board]):  # the move is computed by this statement
    """The compiler's answer to board.inl."""


def main() -> None:
    print_move(result)


if __name__ == "__main__":
    main()
