"""A game of Quarto in progress."""

from typing import Any, NamedTuple

from typelist import to_python

from ..turns import GameSoFar
from ..values import optional
from .position import Position
from .rules.acts import board_now, hand_now, start, stash_now
from .rules.reasons import wins
from .spelling import ATTRIBUTES, CELL_NAMES


class Win(NamedTuple):
    """A line or a 2x2 square that has won, and the words for what its pieces share."""

    cells: list[int]
    is_square: bool
    traits: list[str]


class QuartoSoFar(GameSoFar):
    def __init__(self, squares: Any) -> None:
        super().__init__(start[squares])

    @property
    def turn_start(self) -> Position:
        """The position in which this turn began."""
        squares, board, hand, _ = to_python(self.table)
        return Position(tuple(map(optional, board)), optional(hand), squares)

    @property
    def placed(self) -> int | None:
        """The cell that has been filled in this turn, if any."""
        cell: int | None = optional(to_python(self.table)[-1])
        return cell

    @property
    def position(self) -> Position:
        """The position now. Between placing and giving, the hand is empty."""
        board = tuple(map(optional, self.ask(board_now)))
        return self.turn_start._replace(board=board, hand=optional(self.ask(hand_now)))

    @property
    def stash(self) -> list[int]:
        pieces: list[int] = self.ask(stash_now)
        return pieces

    @property
    def last_cell(self) -> int | None:
        placements = self.acts[1::2]  # the first act is a gift
        return placements[-1] if placements else None

    @property
    def wins(self) -> list[Win]:
        found = to_python(self.position.given_to(wins))
        return [Win(cells, is_square, _trait_words(traits)) for cells, is_square, traits in found]

    def why_over(self) -> str:
        """Name the square that won, if any: the moves may be from a game in which squares did not count."""
        squares = [" ".join(CELL_NAMES[cell] for cell in win.cells) for win in self.wins if win.is_square]
        return f"{squares[0]} already form a square" if squares else super().why_over()


def _trait_words(traits: int) -> list[str]:
    """`traits` has a bit for each attribute that is set in all four pieces, then for each that is clear."""
    return [
        word
        for bit, (clear, is_set) in enumerate(ATTRIBUTES)
        for (_, word), place in ((is_set, bit), (clear, bit + len(ATTRIBUTES)))
        if traits >> place & 1
    ]
