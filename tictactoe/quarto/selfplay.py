"""The compiler against itself. Importing this module reads the `.inl` files and plays the game."""

from .game import Quarto
from .render import print_game

__all__ = ["main", "result"]


class result(Quarto().selfplay()):  # type: ignore[misc]
    """quarto.inl, and every move from there to the end."""


def main() -> None:
    print_game(result)


if __name__ == "__main__":
    main()
