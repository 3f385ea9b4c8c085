"""A game at the terminal between a person and the compiler. It knows no game's rules."""

import io
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from .compiler import compile_in, game_folder
from .inl import SEED_FILE, InputError, fresh_seed

Answer = TypeVar("Answer")


class Match(Protocol):
    """A game in progress, as the loop sees it."""

    #: The arguments of `python -m tictactoe` that print one move of this game.
    command: Sequence[str]

    def person_starts(self) -> bool: ...

    def picture(self) -> str:
        """The position, for the person."""

    def files(self) -> Mapping[str, str]:
        """The position and the level, for the compiler."""

    def ask_move(self) -> None:
        """Ask for the person's move, and make it."""

    def take_reply(self, printed: str) -> bool:
        """Show the compiler's reply and make its move. Gives whether the game goes on."""


def play(start_match: Callable[[], Match], seed: int | None) -> None:
    """Play until the game or the input ends. With no seed, each reply gets a new one."""
    _tolerate_any_bytes()
    try:
        _take_turns(start_match(), seed)
    except EOFError:
        print()


def ask(prompt: str, parse: Callable[[str, str], Answer]) -> Answer:
    """Ask until `parse(answer, source)` accepts the answer, explaining each refusal."""
    while True:
        if sys.stdin is None:
            raise EOFError
        try:
            return parse(input(prompt), "answer")
        except InputError as error:
            print(error.cause)


def _take_turns(match: Match, seed: int | None) -> None:
    with game_folder() as folder:
        if match.person_starts():
            print(match.picture())
            _person_moves(match)
        while True:
            print("compiling...", flush=True)
            files = {**match.files(), SEED_FILE: f"{fresh_seed() if seed is None else seed}\n"}
            if not match.take_reply(compile_in(folder, files, match.command)):
                return
            _person_moves(match)


def _person_moves(match: Match) -> None:
    match.ask_move()
    print(match.picture())


def _tolerate_any_bytes() -> None:
    """An answer in the wrong encoding is a bad answer, not a crash."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
