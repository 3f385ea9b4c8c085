"""A game at the terminal between a person and the compiler. It knows no game's rules."""

import io
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from .compiler import compile_in, game_folder
from .inl import LEVEL_FILE, SEED_FILE, fresh_seed
from .questions import ask_level


class Game(Protocol):
    """A game in progress, as the loop sees it."""

    #: The arguments of `python -m tictactoe` that print one move of this game.
    command: Sequence[str]

    def person_starts(self) -> bool: ...

    def picture(self) -> str:
        """The position, for the person."""

    def files(self) -> Mapping[str, str]:
        """The position, for the compiler."""

    def ask_move(self) -> None:
        """Ask for the person's move, and make it."""

    def take_reply(self, printed: str) -> bool:
        """Show the compiler's reply and make its move. Gives whether the game goes on."""


def play(start_game: Callable[[], Game], levels: list[int], level: int | None, seed: int | None) -> None:
    """Play until the game or the input ends. With no seed, each reply gets a new one."""
    _tolerate_any_bytes()
    try:
        level = ask_level(levels) if level is None else level
        _take_turns(start_game(), level, seed)
    except EOFError:
        print()


def _take_turns(game: Game, level: int, seed: int | None) -> None:
    with game_folder() as folder:
        if game.person_starts():
            print(game.picture())
            _person_moves(game)
        while True:
            print("compiling...", flush=True)
            rand = fresh_seed() if seed is None else seed
            files = {**game.files(), LEVEL_FILE: f"{level}\n", SEED_FILE: f"{rand}\n"}
            if not game.take_reply(compile_in(folder, files, game.command)):
                return
            _person_moves(game)


def _person_moves(game: Game) -> None:
    game.ask_move()
    print(game.picture())


def _tolerate_any_bytes() -> None:
    """An answer in the wrong encoding is a bad answer, not a crash."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
