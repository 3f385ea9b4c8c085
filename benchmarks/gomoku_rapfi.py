"""Five in a row: the brain against Rapfi held to depth 8, at 1 s a turn, under the manager c-gomoku-cli.

Set RAPFI and C_GOMOKU_CLI to the paths of the two programs. docs/gomoku.md says how to build them.
"""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from tictactoe.gomoku.spelling import DEFAULT_SIZE

from .gomoku import FRESH_OPENINGS, opening

SLOW = True
DEPTH = 8


def run() -> None:
    programs = {
        "RAPFI, the path of pbrain-rapfi": shutil.which(os.environ.get("RAPFI", "pbrain-rapfi")),
        "C_GOMOKU_CLI, the path of that program": shutil.which(
            os.environ.get("C_GOMOKU_CLI", "c-gomoku-cli")
        ),
        'pbrain-typelist: pip install "."': shutil.which(
            "pbrain-typelist", path=sysconfig.get_path("scripts")
        ),
    }
    if missing := [need for need, path in programs.items() if not path]:
        print("\n".join(f"  needs {need}" for need in missing))
    else:
        _match(*(os.path.abspath(str(path)) for path in programs.values()))


def _match(rapfi: str, manager: str, brain: str) -> None:
    """The manager prints each game's result, and the score so far."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "openings.txt").write_text("".join(f"{_offsets(seed)}\n" for seed in FRESH_OPENINGS))
        engines = ["-engine", f"cmd={brain}", "-engine", f"cmd={rapfi}", f"depth={DEPTH}"]
        games = f"-rule 0 -boardsize {DEFAULT_SIZE} -games {2 * len(FRESH_OPENINGS)} -repeat -drawafter 200"
        options = ["-each", "tc=180/1", *engines, *games.split(), "-openings", "file=openings.txt"]
        subprocess.run([manager, *options], cwd=folder, check=True)


def _offsets(seed: int) -> str:
    """An opening as the manager reads it: each stone's offset from the centre."""
    centre = DEFAULT_SIZE // 2
    return ", ".join(f"{x - centre},{y - centre}" for x, y in opening(seed))
