"""What `make` does: roll a seed, compile both programs into `generated/`, and print the move."""

import sys
from typing import Any

from typelist import evaluate, from_python, to_python

from ..compiling.generated import list_source, module_source, write_build
from ..inputs.files import read
from ..inputs.integers import parse_integer
from ..inputs.settings import GENERATED, SEED_FILE, fresh_seed, read_level, read_seed
from . import render, rules
from .parse import LEVELS, read_board
from .rules.ending import whole_game


def build() -> None:
    board: Any = read_board()
    level: Any = read_level(LEVELS)
    players_seed = read(SEED_FILE, parse_integer)
    seed: Any = fresh_seed() if players_seed is None else players_seed
    try:
        write_build(seed, _modules(seed, level, board))
    except OSError as error:
        print(f"{GENERATED}/ cannot be written ({error.strerror}); printing the move only", file=sys.stderr)
        seed = read_seed()  # the last build's, so that `python -m tictactoe` replays this same move
    render.print_move(evaluate(rules.game[seed, level, board]))


def _modules(seed: Any, level: Any, board: Any) -> dict[str, str]:
    reply = repr(evaluate(rules.game[seed, level, board]))
    results = list_source([from_python(result) for result in to_python(whole_game[seed, level, board])])
    inputs = f"at level {level}, with seed {seed}"
    return {
        name: module_source(f"{about} {inputs}.", result, rules, (render.__name__, printer.__name__))
        for name, about, result, printer in (
            ("move.py", "The reply to board.inl", reply, render.print_move),
            ("selfplay.py", "The game from board.inl", results, render.print_game),
        )
    }
