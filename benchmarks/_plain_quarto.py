"""Level 2's search in plain Python, as a baseline: the same states, order, windows and remembered helpers."""

from functools import cache, reduce
from operator import and_
from typing import Any

from tictactoe.quarto.position import Position
from tictactoe.quarto.rules.lines import lines as lines_of
from typelist import to_python

LOSS, DRAW, WIN = -1, 0, 1
ALL_TRAITS = 0xFF
BITS_PER_LINE = 8
LAST_CELLS = 2

Move = tuple[int, int]


def solve(position: Position) -> Move | None:
    """The cell and the gift. Its caches last for one move, as the memo does in a `unit`."""
    board, hand, _ = position
    squares: Any = position.squares
    lines: list[int] = to_python(lines_of[squares])

    def packed(traits: list[int]) -> int:
        return sum(byte << BITS_PER_LINE * index for index, byte in enumerate(traits))

    @cache
    def members(bits: int) -> list[int]:
        return [number for number in range(16) if bits >> number & 1]

    @cache
    def tally_of_piece(cell: int, piece: int) -> int:
        return packed([_traits(piece) if line >> cell & 1 else ALL_TRAITS for line in lines])

    @cache
    def lacking_one(empty: int) -> int:
        return packed([ALL_TRAITS if (line & empty).bit_count() == 1 else 0 for line in lines])

    @cache
    def pieces_like(tally: int) -> int:
        offset = tally.bit_length() - 1 & -BITS_PER_LINE
        return tally and pieces_with(traits := tally >> offset) | pieces_like(tally ^ traits << offset)

    @cache
    def pieces_with(traits: int) -> int:
        return sum(1 << piece for piece in range(16) if _traits(piece) & traits)

    @cache
    def best_move(
        empty: int, stash: int, tally: int, hand: int, alpha: int, beta: int
    ) -> tuple[Move | None, int]:
        options = []
        for cell in reversed(members(empty)):
            left, placed = empty & ~(1 << cell), tally & tally_of_piece(cell, hand)
            if gifts := stash & ~pieces_like(placed & lacking_one(left)):
                if empty.bit_count() <= LAST_CELLS:
                    return None, DRAW
                options.append((cell, gifts, left, placed))
        best, value = None, LOSS
        for cell, gifts, left, placed in sorted(options, key=lambda option: option[1].bit_count()):
            for gift in members(gifts):
                worth = -best_move(left, stash & ~(1 << gift), placed, gift, -beta, -max(alpha, value))[1]
                if best is None or worth > value:
                    best, value = (cell, gift), worth
                if value >= beta:
                    return best, value
        return best, value

    traits = [ALL_TRAITS if piece is None else _traits(piece) for piece in board]
    tally = packed([reduce(and_, (traits[cell] for cell in members(line))) for line in lines])
    empty = sum(1 << cell for cell, piece in enumerate(board) if piece is None)
    stash = sum(1 << piece for piece in range(16) if piece != hand and piece not in board)
    move, _ = best_move(empty, stash, tally, hand, LOSS, WIN)
    best_move.cache_clear()  # the typed search is timed with the freeing of its memo too
    return move


def _traits(piece: int) -> int:
    return piece | (piece ^ 0b1111) << 4
