"""Five in a row: level 3 against the ThreatSpace player of PyPI's gomoku, on 15×15.

That package cannot share an environment with gomoku-terminal, as both are imported as `gomoku`. Set
THREAT_SPACE_PYTHON to the path of a Python that has gomoku 0.1.0 and flask_socketio.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tictactoe.gomoku.spelling import Point

from ._memory import in_new_process
from .gomoku import FRESH_OPENINGS
from .gomoku_match import match

SLOW = True
SIZE = 15

_SCRIPT = Path(__file__).with_name("_threat_space.py")


def run() -> None:
    python = shutil.which(os.environ.get("THREAT_SPACE_PYTHON", ""))
    if python and subprocess.run([python, "-I", _SCRIPT], input=b"", capture_output=True).returncode == 0:
        in_new_process(partial(_measure, python))
    else:
        print("  needs THREAT_SPACE_PYTHON: the path of a Python that has gomoku 0.1.0 and flask_socketio")


def _measure(python: str) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([python, "-I", _SCRIPT], stdin=pipe, stdout=pipe, text=True) as engine:

        def move(seed: int, own: Sequence[Point], other: Sequence[Point]) -> Point:
            assert engine.stdout
            print(json.dumps([seed, own, other]), file=engine.stdin, flush=True)
            x, y = json.loads(engine.stdout.readline())
            return x, y

        match(3, lambda seed: partial(move, seed), FRESH_OPENINGS, SIZE)
