"""A game at the terminal between a person and the compiler. The rules say whose turn it is."""

import io
import sys
from functools import partial

from ..compiling.process import compile_in_new_process
from ..inputs.settings import LEVEL_FILE, SEED_FILE, fresh_seed, parse_level
from .game import Game
from .prompts import ask
from .so_far import Player


def play(game: Game, level: int | None, person: Player | None, seed: int | None) -> None:
    """Ask for what is None, and play until the game or the input ends. With no seed, each reply gets one."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # so that undecodable bytes are only a bad answer
    try:
        if level is None:
            level = ask(f"Level [{','.join(map(str, game.levels))}]: ", partial(parse_level, game.levels))
        _take_turns(game, level, person or game.sides.ask(), seed)
    except EOFError:
        print()


def _take_turns(game: Game, level: int, person: Player, seed: int | None) -> None:
    if game.introduction:
        print(game.introduction)
    if game.turn == person:
        print(game.picture())
    while game.turn:
        while game.turn == person:
            print(game.play([game.ask_act()]).picture())
        # If the person has just ended the game, the reply has no act, and announces the verdict.
        print("compiling...", flush=True)
        rand = fresh_seed() if seed is None else seed
        files = {game.position_file: game.saved(), LEVEL_FILE: level, SEED_FILE: rand}
        reply = compile_in_new_process(files, game.move)
        game.play(game.acts_in(reply)).show_reply(reply)
