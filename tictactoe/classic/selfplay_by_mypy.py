"""`selfplay`, with mypy as the compiler. Importing this module reads the `.inl` files and runs mypy."""

from .render import print_game
from .with_mypy import computed

result = computed("whole_game")


def main() -> None:
    print_game(result)
