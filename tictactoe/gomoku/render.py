"""Types to text. Nothing here instantiates a template, and a printed move is a valid `gomoku.inl`."""

from collections.abc import Iterable

from typelist import to_python

from .grids import Grid
from .replies import Reply
from .spelling import COLUMNS, Point, name_of

_OPPONENT = {"X": "O", "O": "X"}


def print_move(result: object) -> None:
    """Print a result of `game`."""
    print(reply_text(Reply.of(to_python(result))))


def print_game(results: object) -> None:
    """Print a result of `whole_game`."""
    print("\n\n".join(reply_text(Reply.of(result)) for result in to_python(results)))


def reply_text(reply: Reply) -> str:
    lines = [board_text(reply, reply.point)]
    if reply.point:
        lines.append(f"move: {name_of(reply.point)} ({reply.rule})")
    if reply.outcome == "draw":
        lines.append("result: draw")
    elif reply.outcome:
        winner, who = (
            (reply.figure, "compiler") if reply.outcome == "win" else (_OPPONENT[reply.figure], "you")
        )
        lines.append(f"result: {winner} wins on {names_of(reply.line)} ({who})")
    return "\n".join(lines)


def board_text(reply: Reply, last: Point | None = None) -> str:
    """The board with its coordinates, and brackets round the last move."""
    marks = dict.fromkeys(reply.own, reply.figure) | dict.fromkeys(reply.other, _OPPONENT[reply.figure])
    size, is_exact = reply.grid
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


def game_text(seed: int, level: int, grid: Grid) -> str:
    """The expression for a move. The sets of stones are named, since each has a hundred digits or so."""
    return f"game[{seed}, {level}, board[{grid}, own, other]]"
