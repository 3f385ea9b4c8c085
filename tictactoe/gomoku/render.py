"""Types to text. Nothing here instantiates a template, and a printed move is a valid `gomoku.inl`."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..kit.values import plain
from .spelling import COLUMNS, Point, name_of, points_in, size_and_exactness

_OPPONENT = {"X": "O", "O": "X"}


def print_move(result: object) -> None:
    """Print a result of `game`."""
    print(reply_text(plain(result)))


def print_game(results: object) -> None:
    """Print a result of `whole_game`."""
    print("\n\n".join(map(reply_text, plain(results))))


def reply_text(reply: Sequence[Any]) -> str:
    cell, figure, rule, board, outcome, line = reply
    lines = [board_text(board, figure, *points_in(cell))]
    if rule:
        lines.append(f"move: {names_of(points_in(cell))} ({rule})")
    if outcome == "draw":
        lines.append("result: draw")
    elif outcome:
        winner, who = (figure, "compiler") if outcome == "win" else (_OPPONENT[figure], "you")
        lines.append(f"result: {winner} wins on {names_of(points_in(line))} ({who})")
    return "\n".join(lines)


def board_text(board: Sequence[Any], figure: str, last: Point | None = None) -> str:
    """The fields of a `board`, whose own stones are `figure`, with brackets round the last move."""
    grid, own, other = board
    marks = dict.fromkeys(points_in(own), figure) | dict.fromkeys(points_in(other), _OPPONENT[figure])
    size, is_exact = size_and_exactness(grid)
    lines = ["exactly five"] if is_exact else []
    lines.append("   " + " ".join(COLUMNS[:size]))
    for y in range(size):
        row = "".join(f" {marks.get((x, y), '.')}" for x in range(size))
        if last and last[1] == y:
            row = f"{row[: 2 * last[0]]}[{marks[last]}]{row[2 * last[0] + 3 :]}"
        lines.append(f"{y + 1:2}{row}")
    return "\n".join(lines)


def names_of(points: Iterable[Point]) -> str:
    return " ".join(map(name_of, points))


def game_text(seed: int, level: int, grid: int | tuple[int]) -> str:
    """The expression for a move. The sets of stones are named, since each has a hundred digits or so."""
    size, is_exact = size_and_exactness(grid)
    return f"game[{seed}, {level}, board[{f'exactly_five[{size}]' if is_exact else size}, own, other]]"
