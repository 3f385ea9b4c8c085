"""One move. Importing this module reads the `.inl` files and computes it."""

from .game import Quarto
from .render import print_move

__all__ = ["main", "result"]


class result(Quarto().reply_to_files()):  # type: ignore[misc]  # the move is computed by this statement
    """The compiler's answer to quarto.inl."""


def main() -> None:
    print_move(result)


if __name__ == "__main__":
    main()
