"""Quarto: level 3 against quartors, a Monte Carlo engine, taking turns to be the first player.

quartors needs Python 3.13. On an older one, set QUARTORS_PYTHON to the path of a Python that has it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tictactoe.quarto.position import Position

from .quarto_match import match

SLOW = True
GAMES = 100
SIMULATIONS = 100_000

_SCRIPT = Path(__file__).with_name("_quartors.py")


def run() -> None:
    if _has_quartors():
        match(f"against quartors, {SIMULATIONS:,} simulations", 3, quartors, GAMES)
    else:
        print(f'  needs quartors, which {_python()} lacks: pip install ".[bench]" on Python 3.13 or later,')
        print("  or set QUARTORS_PYTHON to the path of a Python that has quartors 0.2.0")


def quartors(position: Position, seed: int) -> tuple[int | None, int | None]:
    request = json.dumps([position.board, position.hand, seed, SIMULATIONS])
    cell, gift = json.loads(subprocess.check_output([_python(), "-I", _SCRIPT, request]))
    return cell, gift


def _python() -> str:
    return os.environ.get("QUARTORS_PYTHON", sys.executable)


def _has_quartors() -> bool:
    check = [_python(), "-I", "-c", "import quartors"]
    return bool(shutil.which(_python())) and subprocess.run(check, capture_output=True).returncode == 0
