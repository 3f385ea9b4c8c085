"""Quarto: level 3 against quartors, a Monte Carlo engine, taking turns to be the first player.

quartors needs Python 3.13. On an older one, set QUARTORS_PYTHON to the path of a Python that has it.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactoe.quarto.position import Position

from .quarto import Player
from .quarto_match import match

SLOW = True
GAMES = 100
SIMULATIONS = 100_000


def run() -> None:
    python = os.environ.get("QUARTORS_PYTHON", sys.executable)
    if _has_quartors(python):
        with quartors(python) as opponent:
            match(f"against quartors, {SIMULATIONS:,} simulations", 3, opponent, GAMES)
    else:
        print(f'  needs quartors, which {python} lacks: pip install ".[bench]" on Python 3.13 or later,')
        print("  or set QUARTORS_PYTHON to the path of a Python that has quartors 0.2.0")


@contextmanager
def quartors(python: str) -> Iterator[Player]:
    command = python, "-I", Path(__file__).with_name("_quartors.py")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:

        def play(position: Position, seed: int) -> tuple[int | None, int | None]:
            assert engine.stdout is not None
            print(
                json.dumps([position.board, position.hand, seed, SIMULATIONS]), file=engine.stdin, flush=True
            )
            cell, gift = json.loads(engine.stdout.readline())
            return cell, gift

        yield play


def _has_quartors(python: str) -> bool:
    check = [python, "-I", "-c", "import quartors"]
    return bool(shutil.which(python)) and subprocess.run(check, capture_output=True).returncode == 0
