"""One move. Importing this module reads the `.inl` files and computes it."""

from .game import Gomoku
from .render import print_move

__all__ = ["main", "result"]


class result(Gomoku().reply_to_files()):  # type: ignore[misc]  # the move is computed by this statement
    """The compiler's answer to gomoku.inl."""


def main() -> None:
    print_move(result)


if __name__ == "__main__":
    main()
