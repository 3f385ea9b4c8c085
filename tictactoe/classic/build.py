"""What `make` does: roll a seed, compile both programs into `generated/`, and print the move."""

import json
import os
import re
import stat
import sys

from typelist import evaluate, from_python, to_python

from ..compiling import IMPORT_ROOT
from ..compiling.replacing import replace_together
from ..inputs.errors import InputError
from ..inputs.files import read
from ..inputs.integers import parse_integer
from ..inputs.settings import GENERATED, SEED_FILE, fresh_seed, read_level, read_seed
from ..kit.values import call
from . import render, rules
from .parse import LEVELS, read_board
from .rules.turn import whole_game

_HEADER = "# Compiled by `tictactoe build`. The next build replaces this file."
_MODULE = '''\
{header}
"""{about}"""

import sys
from pathlib import Path
from typing import Literal

sys.path.append(str(Path(__file__).resolve().parent / {root!r}))  # so that it runs with no install

from tictactoe.classic.rules import {rule_names}
from tictactoe.classic.render import {printer}
from typelist import {library_names}

result = {result}

if __name__ == "__main__":
    {printer}(result)
'''


def build() -> None:
    board, level, seed = read_board(), read_level(LEVELS), read(SEED_FILE, parse_integer)
    seed = fresh_seed() if seed is None else seed
    reply = repr(evaluate(call(rules.game, seed, level, board)))
    turns = "".join(
        f"    {from_python(turn)!r},\n" for turn in to_python(call(whole_game, seed, level, board))
    )
    inputs = f"at level {level}, with seed {seed}."
    modules = {
        "move.py": _module(f"The reply to board.inl {inputs}", reply, "print_move"),
        "selfplay.py": _module(f"The game from board.inl {inputs}", f"list_of[\n{turns}]", "print_game"),
    }
    try:
        for name in modules:
            _require_replaceable(os.path.join(GENERATED, name))
        replace_together(GENERATED, {SEED_FILE: f"{seed}\n".encode(), **modules})
    except OSError as error:
        print(f"{GENERATED}/ cannot be written ({error.strerror}); printing the move only", file=sys.stderr)
        seed = read_seed()  # the last build's, so that `python -m tictactoe` replays this same move
    render.print_move(evaluate(call(rules.game, seed, level, board)))


def _module(about: str, result: str, printer: str) -> bytes:
    """A program that holds only `result`, which is source, and prints it by a function of `render`."""
    names = set(re.findall(r"[A-Za-z_]\w*", result)) - {"Literal"}
    return _MODULE.format(
        header=_HEADER,
        about=about,
        root=".." if os.path.dirname(os.path.realpath(GENERATED)) == IMPORT_ROOT else IMPORT_ROOT,
        rule_names=", ".join(sorted(names.intersection(rules.__all__))),
        library_names=", ".join(sorted(names.difference(rules.__all__))),
        printer=printer,
        result=result,
    ).encode()


def _require_replaceable(path: str) -> None:
    """A build may replace a module that a build wrote, perhaps only in part, or one that is binary."""
    refusal = InputError(path, "was not written by a build: move it away, and build again")
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise refusal
        with open(path, "rb") as file:
            content = file.read()
    except (FileNotFoundError, NotADirectoryError):  # another build may be replacing it just now
        return
    text = content.decode(json.detect_encoding(content), "replace").strip()
    if not (text.startswith(_HEADER) or _HEADER.startswith(text) or re.search(r"[\x00-\x08]", text)):
        raise refusal
