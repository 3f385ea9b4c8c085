"""`move`, with mypy as the compiler. Importing this module reads the `.inl` files and runs mypy."""

from .checking import computed
from .showing import print_move

result = computed("game")


def main() -> None:
    print_move(result)
