"""A board's size and its winning rule, on their way to the rules and back."""

from typing import Any, NamedTuple, Self

from .rules.boards import exactly_five


class Grid(NamedTuple):
    size: int
    #: Whether it takes exactly five to win, so that a row of six or more does not.
    is_exact: bool = False

    @classmethod
    def of(cls, grid: int | tuple[int]) -> Self:
        """Make one from what `to_python` gives for a board's first field."""
        return cls(grid) if isinstance(grid, int) else cls(*grid, is_exact=True)

    def as_type(self) -> Any:
        size: Any = self.size
        return exactly_five[size] if self.is_exact else size

    def __str__(self) -> str:
        return f"exactly_five[{self.size}]" if self.is_exact else str(self.size)
