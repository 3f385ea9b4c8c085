"""`move`, with mypy as the compiler. Importing this module reads the `.inl` files and runs mypy."""

from .render import print_move
from .with_mypy import computed

result = computed("game")


def main() -> None:
    print_move(result)
