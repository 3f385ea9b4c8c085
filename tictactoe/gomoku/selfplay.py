"""The compiler against itself. Importing this module reads the `.inl` files and plays the game."""

from .game import Gomoku
from .render import print_game

__all__ = ["main", "result"]


class result(Gomoku().selfplay()):  # type: ignore[misc]
    """gomoku.inl, and every move from there to the end."""


def main() -> None:
    print_game(result)


if __name__ == "__main__":
    main()
