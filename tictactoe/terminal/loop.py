"""A game at the terminal between a person and the compiler. The rules say whose turn it is."""

import io
import sys
from collections.abc import Callable, Mapping
from typing import Protocol

from ..compiling.process import compile_in, game_folder
from ..inputs.settings import LEVEL_FILE, SEED_FILE, fresh_seed
from ..turns import GameSoFar, Player
from .prompts import ask_level


class Game(Protocol):
    """What the loop needs from a game. Each game's `play.py` has one."""

    #: The side that the person plays.
    person: Player
    #: The module whose import reads the `.inl` files, and computes the compiler's reply as `result`.
    program: str

    @property
    def so_far(self) -> GameSoFar: ...

    def picture(self) -> str:
        """The position, as it is shown to the person."""

    def files(self) -> Mapping[str, str]:
        """The position, as `.inl` files by their names."""

    def ask_act(self) -> int:
        """Ask until the person names an act that the rules allow."""

    def show_reply(self, reply: object) -> None:
        """Print the compiler's reply, which has been played."""


def play(start_game: Callable[[], Game], levels: list[int], level: int | None, seed: int | None) -> None:
    """Play until the game or the input ends. With no seed, each reply gets a new one."""
    _tolerate_any_bytes()
    try:
        level = ask_level(levels) if level is None else level
        _take_turns(start_game(), level, seed)
    except EOFError:
        print()


def _take_turns(game: Game, level: int, seed: int | None) -> None:
    so_far = game.so_far
    if so_far.turn == game.person:
        print(game.picture())
    with game_folder() as folder:
        while so_far.turn:
            while so_far.turn == game.person:
                so_far.play([game.ask_act()])
                print(game.picture())
            # If the person has just ended the game, the reply has no act, and announces the verdict.
            print("compiling...", flush=True)
            rand = fresh_seed() if seed is None else seed
            files = {**game.files(), LEVEL_FILE: f"{level}\n", SEED_FILE: f"{rand}\n"}
            reply = compile_in(folder, files, game.program)
            so_far.play(so_far.acts_in(reply))
            game.show_reply(reply)


def _tolerate_any_bytes() -> None:
    """Replace undecodable bytes, so that such an answer is refused like any other bad one."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
