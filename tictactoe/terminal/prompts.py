"""Prompts, and the answers that several games accept."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..inputs.errors import InputError, quoted
from ..inputs.grid import EMPTY, SPELLINGS
from ..inputs.lines import words
from ..inputs.settings import parse_level

Answer = TypeVar("Answer")

_FIGURES = {"1": "X"} | {spelling: cell.upper() for spelling, cell in SPELLINGS.items() if cell != EMPTY}


def ask(prompt: str, parse: Callable[[str, str], Answer]) -> Answer:
    """Ask until `parse(answer, source)` accepts the answer, explaining each refusal."""
    while True:
        if sys.stdin is None:
            raise EOFError
        try:
            return parse(input(prompt), "answer")
        except InputError as error:
            print(error.cause)


def ask_level(levels: list[int]) -> int:
    return ask(f"Level [{','.join(map(str, levels))}]: ", partial(parse_level, levels))


def ask_figure() -> str:
    return ask("Figure [X,x,1,O,o,0]: ", parse_figure)


def parse_figure(answer: str, source: str) -> str:
    """The figure as it is printed: X or O."""
    name = bare(answer, source)
    if name not in _FIGURES:
        raise InputError(source, f"{quoted(answer.strip())} is not a figure: expected X or O")
    return _FIGURES[name]


def bare(answer: str, source: str) -> str:
    """An answer without its case, spaces and quotes."""
    return "".join(word for word, _ in words(answer, source)).lower()
