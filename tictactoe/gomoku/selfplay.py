"""The compiler against itself. Importing this module reads the `.inl` files and plays the game."""

from typing import Any

from typelist import evaluate, last, list_of, to_python, type_list_n, unit

from ..inl import read_seed
from .reading import read_board, read_level
from .rules.ending import continued, goes_on
from .rules.turn import judged
from .showing import print_game

__all__ = ["main", "result"]

board: Any = read_board()
level: Any = read_level()
rand: Any = read_seed()

# One evaluation, as in the other games, would keep the searches of up to 676 moves in memory together.
turns: Any = evaluate(list_of[judged[board]])
while to_python(goes_on[last[turns]]):
    with unit():
        turns = evaluate(continued[rand, level, turns])


class result(type_list_n[turns]):
    """gomoku.inl, and every move from there to the end."""


def main() -> None:
    print_game(result)


if __name__ == "__main__":
    main()
