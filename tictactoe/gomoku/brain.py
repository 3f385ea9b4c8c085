"""The Gomocup protocol: a manager's commands on standard input, and the replies on standard output."""

import argparse
import contextlib
import os
import re
from collections.abc import Callable, Iterable, Iterator

from typelist import __version__

from ..inputs.errors import quoted
from ..inputs.settings import fresh_seed
from .api import board_with
from .manager import Manager
from .spelling import SIZES, Point, is_on_board, size_out_of_range
from .time_control import Allowance, think, warm_up

__all__ = ["main"]

_OWN, _OTHER = 1, 2
_FREESTYLE, _EXACTLY_FIVE = 0, 1
_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,30}\s*")

Stones = dict[Point, int]


class Brain:
    """One conversation with a manager, up to its END. A command that is refused changes nothing."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)
        self._size: int | None = None
        self._stones: Stones = {}
        self._seed = fresh_seed()
        self._rule = _FREESTYLE
        self._allowance = Allowance()

    def replies(self) -> Iterator[str]:
        commands: dict[str, Callable[[str], str | None]] = {
            "START": self._start,
            "RESTART": self._restart,
            "BEGIN": self._begin,
            "TURN": self._turn,
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2,
            "TAKEBACK": self._take_back,
            "INFO": self._info,
            "ABOUT": lambda _: f'name="typelist", version="{__version__}"',
        }
        for line in self._lines:
            name, _, argument = line.partition(" ")
            if name.upper() not in commands:
                yield f"UNKNOWN command {quoted(name)}"
                continue
            try:
                reply = commands[name.upper()](argument)
            except ValueError as error:
                reply = f"ERROR {error}"
            if reply is not None:
                yield reply

    def _start(self, argument: str) -> str:
        [size] = _numbers(argument, "n")
        if size not in SIZES:
            raise ValueError(size_out_of_range(size))
        self._size = size
        warm_up()
        return self._restart("")

    def _restart(self, _: str) -> str:
        self._require_size()
        self._stones, self._seed = {}, fresh_seed()
        self._allowance.start_game()
        return "OK"

    def _begin(self, _: str) -> str:
        return self._move(self._stones)

    def _turn(self, argument: str) -> str:
        x, y = _numbers(argument, "x,y")
        return self._move({**self._stones, self._free_cell(x, y, self._stones): _OTHER})

    def _board(self, _: str) -> str | None:
        lines = self._until_done()
        return None if lines is None else self._move(self._listed_stones(lines))

    def _swap2(self, _: str) -> str | None:
        return None if self._until_done() is None else "UNKNOWN command 'SWAP2BOARD': Swap2 is not played"

    def _until_done(self) -> list[str] | None:
        """The lines before DONE, or None if the input ends first. A bad one must not become a command."""
        lines: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return lines
            lines.append(line)
        return None

    def _listed_stones(self, lines: list[str]) -> Stones:
        stones: Stones = {}
        for line in lines:
            x, y, owner = _numbers(line, "x,y,f")
            if owner not in (_OWN, _OTHER):
                raise ValueError(f"the stone {x},{y} has owner {owner}: expected {_OWN} or {_OTHER}")
            stones[self._free_cell(x, y, stones)] = owner
        return stones

    def _take_back(self, argument: str) -> str:
        x, y = _numbers(argument, "x,y")
        if self._stones.pop((x, y), None) is None:
            raise ValueError(f"there is no stone on {x},{y}")
        return "OK"

    def _info(self, argument: str) -> None:
        key, _, value = argument.lower().partition(" ")
        if _NUMBER.fullmatch(value):
            if key == "rule":
                self._rule = int(value)
            else:
                self._allowance.set(key, int(value))

    def _move(self, stones: Stones) -> str:
        size = self._require_size()
        if self._rule not in (_FREESTYLE, _EXACTLY_FIVE):
            raise ValueError(f"rule {self._rule} is not supported: only 0, five or more, and 1, exactly five")
        own, other = ([point for point in stones if stones[point] == owner] for owner in (_OWN, _OTHER))
        is_exact = self._rule == _EXACTLY_FIVE
        point = think(lambda: board_with(own, other, size, is_exact), self._seed, self._allowance)
        if point is None:
            raise ValueError("the game is over")
        self._stones = {**stones, point: _OWN}
        return f"{point[0]},{point[1]}"

    def _free_cell(self, x: int, y: int, stones: Stones) -> Point:
        if not is_on_board((x, y), self._require_size()):
            raise ValueError(f"{x},{y} is off the board")
        if (x, y) in stones:
            raise ValueError(f"{x},{y} is taken")
        return x, y

    def _require_size(self) -> int:
        if self._size is None:
            raise ValueError("there is no board yet: send START first")
        return self._size


def _numbers(text: str, form: str) -> list[int]:
    fields = text.split(",")
    if len(fields) != len(form.split(",")) or not all(map(_NUMBER.fullmatch, fields)):
        raise ValueError(f"expected {form} in whole numbers, found {quoted(text)}")
    return [int(field) for field in fields]


def serve() -> None:
    """Answer the manager until END, or the end of the input."""
    with Manager() as manager:
        for reply in Brain(manager.lines()).replies():
            manager.send(reply)


def main() -> None:
    """The program `pbrain-typelist`."""
    about = "Play five in a row for a Gomocup manager, on standard input and output."
    argparse.ArgumentParser(prog="pbrain-typelist", description=about).parse_args()
    with contextlib.suppress(KeyboardInterrupt):
        try:
            serve()
        except BrokenPipeError:  # the manager has gone; Python would report it again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
