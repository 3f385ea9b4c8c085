"""Types to text. Nothing here instantiates a template, and a printed move is a valid `gomoku.inl`."""

from collections.abc import Iterable

from typelist import to_python

from .coordinates import COLUMNS, Point, name_of
from .turns import Turn

_OPPONENT = {"X": "O", "O": "X"}


def print_move(result: object) -> None:
    """Print a result of `game`."""
    print(turn_text(Turn.of(to_python(result))))


def print_game(results: object) -> None:
    """Print a list of reports."""
    print("\n\n".join(turn_text(Turn.of(result)) for result in to_python(results)))


def turn_text(turn: Turn) -> str:
    lines = [board_text(turn, turn.point)]
    if turn.point:
        lines.append(f"move: {name_of(turn.point)} ({turn.rule})")
    if turn.outcome == "draw":
        lines.append("result: draw")
    elif turn.outcome:
        winner, who = (turn.figure, "compiler") if turn.outcome == "win" else (_OPPONENT[turn.figure], "you")
        lines.append(f"result: {winner} wins on {names_of(turn.line)} ({who})")
    return "\n".join(lines)


def board_text(turn: Turn, last: Point | None = None) -> str:
    """The board with its coordinates, and brackets round the last move."""
    marks = dict.fromkeys(turn.own, turn.figure) | dict.fromkeys(turn.other, _OPPONENT[turn.figure])
    lines = ["   " + " ".join(COLUMNS[: turn.size])]
    for y in range(turn.size):
        row = "".join(f" {marks.get((x, y), '.')}" for x in range(turn.size))
        if last and last[1] == y:
            row = f"{row[: 2 * last[0]]}[{marks[last]}]{row[2 * last[0] + 3 :]}"
        lines.append(f"{y + 1:2}{row}")
    return "\n".join(lines)


def names_of(points: Iterable[Point]) -> str:
    return " ".join(map(name_of, points))


def game_text(seed: int, level: int, size: int) -> str:
    """The expression for a move. The sets of stones are named, since each has a hundred digits or so."""
    return f"game[{seed}, {level}, board[{size}, own, other]]"
