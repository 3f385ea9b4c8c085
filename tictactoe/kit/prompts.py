"""Prompts, and the answers that several games accept."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ..inputs.errors import InputError, quoted
from ..inputs.grid import EMPTY, SPELLINGS
from ..inputs.text import words
from .options import Flag
from .so_far import PLAYER_WITH, GameSoFar, Player

Answer = TypeVar("Answer")


def ask(prompt: str, parse: Callable[[str, str], Answer]) -> Answer:
    """Ask until `parse(answer, source)` accepts the answer, explaining each refusal."""
    while True:
        if sys.stdin is None:
            raise EOFError
        try:
            return parse(input(prompt), "answer")
        except InputError as error:
            print(error.cause)


def bare(answer: str, source: str) -> str:
    """An answer without its case, spaces and quotes."""
    return "".join(word for word, _ in words(answer, source)).lower()


def one_of(meanings: Mapping[str, Answer], refusal: str, answer: str, source: str) -> Answer:
    """What the answer means. `refusal` says what any other answer is not."""
    if (name := bare(answer, source)) not in meanings:
        raise InputError(source, f"{quoted(answer.strip())} is not {refusal}")
    return meanings[name]


def ask_cell(prompt: str, names: list[str], expected: str, game: GameSoFar) -> int:
    """Ask for a free cell, by its name or its number."""
    cells = {spelling: cell for cell, name in enumerate(names) for spelling in (name, str(cell))}

    def parse(answer: str, source: str) -> int:
        if not game.allows(cell := one_of(cells, f"a cell: expected {expected}", answer, source)):
            raise InputError(source, f"cell {bare(answer, source)} is taken: choose an empty one")
        return cell

    return ask(prompt, parse)


class Sides:
    """What a game calls its first and second players, and how a person picks one."""

    def __init__(
        self, names: str, flag: str, about: str, prompt: str, parse: Callable[[str, str], Player]
    ) -> None:
        self.names = dict(zip(("first", "second"), names.split(), strict=True))
        self.flag = Flag(flag, f"{about} (default: ask)", parse)
        self.ask = partial(ask, prompt, parse)


_FIGURES = {
    name: PLAYER_WITH[cell.upper()] for name, cell in {"1": "x", **SPELLINGS}.items() if cell != EMPTY
}
_TURNS: dict[str, Player] = {"1": "first", "first": "first", "2": "second", "second": "second"}

FIGURES = Sides(
    "X O",
    "--figure",
    "your figure, X or O; X moves first",
    "Figure [X,x,1,O,o,0]: ",
    partial(one_of, _FIGURES, "a figure: expected X or O"),
)
TURNS = Sides(
    "first second",
    "--turn",
    "play first or second",
    "Play first or second [1,2]: ",
    partial(one_of, _TURNS, "a turn: expected first or second, 1 or 2"),
)
