"""Types to text. Nothing here instantiates a template, and what it prints is a valid `quarto.inl`."""

from collections.abc import Collection, Sequence
from typing import Any

from ..kit.values import call, plain
from .position import Position
from .rules.board import placer
from .spelling import CELL_NAMES, CELLS, COLUMNS, SIDE, code, description, drawing

_WIDTH = len(f">{drawing(0)}<")  # of a cell
_STASH_COLUMNS = 8
#: Who places each piece, by its number from 1.
_PLACERS = {number: plain(call(placer, number)) for number in range(1, len(CELLS) + 2)}


def print_move(result: object) -> None:
    """Print a result of `game`."""
    print(_reply_text(plain(result)))


def print_game(results: object) -> None:
    """Print a result of `whole_game`."""
    print("\n\n".join(map(_reply_text, plain(results))))


def _reply_text(reply: Sequence[Any]) -> str:
    cell, give, rule, board, outcome, line, squares = reply
    lines = [position_text(Position(board, give, squares), cell, line)]
    if rule:
        lines.append(f"move: {move_text(cell, give)} ({rule})")
    if outcome == "draw":
        lines.append("result: draw")
    elif outcome:
        cells = " ".join(CELL_NAMES[each] for each in line)
        placed = len(CELLS) - board.count(None)
        compiler = _PLACERS[placed if rule else placed + 1]  # it has just moved, or else it was to move
        who = "compiler" if outcome == compiler else "you"
        lines.append(f"result: {outcome} player wins on {cells} ({who})")
    return "\n".join(lines)


def move_text(cell: int | None, give: int | None) -> str:
    place = "" if cell is None else f"place on {CELL_NAMES[cell]}"
    return ", ".join(filter(None, [place, "" if give is None else f"give {code(give)}"]))


def position_text(position: Position, last: int | None = None, line: Collection[int] = ()) -> str:
    """The board with its coordinates, `>` `<` round the last move and `*` round the winning line."""
    cells = []
    for cell, piece in zip(CELLS, position.board, strict=True):
        left, right = "><" if cell == last else "**" if cell in line else "  "
        cells.append(f"{left}{'.' if piece is None else drawing(piece)}{right}".center(_WIDTH))
    rows = [f"{row + 1} {''.join(cells[row * SIDE : (row + 1) * SIDE])}" for row in range(SIDE)]
    lines = [f"  {''.join(column.center(_WIDTH) for column in COLUMNS)}", *rows]
    if (hand := position.hand) is not None:
        lines.append(f"hand: {drawing(hand)}  # {code(hand)}, {description(hand)}")
    if position.squares:
        lines.append("variant: squares")
    return "\n".join(line.rstrip() for line in lines)


def stash_text(pieces: list[int]) -> str:
    """Each piece's drawing, over the letters to type for it."""
    rows = [pieces[start : start + _STASH_COLUMNS] for start in range(0, len(pieces), _STASH_COLUMNS)]
    spellings = drawing, code
    return "\n".join(
        "".join(spell(piece).center(_WIDTH) for piece in row).rstrip() for row in rows for spell in spellings
    )


def game_text(seed: int, level: int, position: Position, placed: int | None = None) -> str:
    """The source of the expression for a move. If the piece is `placed` already, for the gift alone."""
    hand, *board = ["none" if piece is None else str(piece) for piece in (position.hand, *position.board)]
    start = f"game[{seed}, {level}" if placed is None else f"game_from_cell[{seed}, {level}, {placed}"
    return f"{start}, {position.squares}, type_list_n[{', '.join(board)}], {hand}]"
