"""Drawing any game from its `cells`."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from ..kit.explanations import listed
from ..kit.so_far import GameSoFar


def board_text(rows: Sequence[Sequence[object]]) -> str:
    """Rows of marks in columns, with `.` for an empty cell."""
    marks = [[printable(str(mark)) or "." for mark in row] for row in rows]
    widest = max((_width(mark) for row in marks for mark in row), default=0)
    return "\n".join(" ".join(" " * (widest - _width(mark)) + mark for mark in row) for row in marks)


def acts_text(rows: Sequence[Sequence[str]], acts: Iterable[int | None]) -> str:
    """A board of the same shape, with each cell's act in place of its mark."""
    each_act = ("" if act is None else act for act in acts)
    return board_text([list(islice(each_act, len(row))) for row in rows])


def reply_text(game: GameSoFar, acts: Sequence[int], rule: object) -> str:
    """The board after these acts, which have been played."""
    lines = [board_text(game.ask(game.rules.cells))]
    if acts:
        lines.append(f"move: {listed(acts)} ({rule})")
    if verdict := game.verdict:
        lines.append("result: draw" if verdict == "draw" else f"result: {verdict} player wins")
    return "\n".join(lines)


def game_text(seed: int, level: int, game: GameSoFar) -> str:
    """The expression for a turn, with names for the game's templates and its table."""
    return f"reply[rules, {seed}, {level}, table, {len(game.acts)}]"


def printable(text: str) -> str:
    """Control characters are spelled out, so that a mark cannot drive the terminal."""
    return "".join(repr(each)[1:-1] if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
