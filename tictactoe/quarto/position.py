"""A position as ordinary values, and its conversion to the rules' types."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from typelist import empty_type, from_python

from ..kit.values import plain
from .rules.legality import fault, fault_at_turn
from .spelling import CELLS, code


class Position(NamedTuple):
    """The board, the piece in hand, and whether 2x2 squares win. The defaults are a new game."""

    board: Sequence[int | None] = (None,) * len(CELLS)
    hand: int | None = None
    squares: bool = False

    def types(self) -> tuple[Any, Any, Any]:
        """The rules' `Squares`, `Board` and `Hand`."""
        hand, *board = [empty_type if piece is None else piece for piece in (self.hand, *self.board)]
        return from_python(self.squares), from_python(board), from_python(hand)

    def given_to(self, template: Any, *before: int) -> Any:
        """The expression `template[*before, Squares, Board, Hand]`."""
        return template[*before, *self.types()]

    def fault(self, is_to_place: bool = True) -> str | None:
        """Why the position is illegal, or None. With `is_to_place`, it must be the start of a turn."""
        found = plain(self.given_to(fault_at_turn if is_to_place else fault))
        if found is None:
            return None
        cause, piece = found
        return f"{cause}" if piece is None else f"piece {piece} ({code(piece)}) {cause}"
