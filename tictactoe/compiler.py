"""Compiling a position afresh: `.inl` files in a folder of their own, and a new process to read them."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from .generated import IMPORT_ROOT
from .inl import GENERATED


@contextmanager
def game_folder() -> Iterator[Path]:
    """A new folder under `generated/`, kept for the player to look at; failing that, a temporary one."""
    try:
        os.makedirs(GENERATED, exist_ok=True)
        kept = tempfile.mkdtemp(prefix="play-", dir=GENERATED)
    except OSError:
        kept = None
    if kept:
        yield Path(kept)
    else:
        with tempfile.TemporaryDirectory(prefix="tictactoe-") as temporary:
            yield Path(temporary)


def child_environment() -> dict[str, str]:
    """The environment in which a new process finds this very project, installed or not."""
    search_path = os.pathsep.join(filter(None, [str(IMPORT_ROOT), os.environ.get("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": search_path}


def compile_in(folder: Path, files: Mapping[str, str], command: Sequence[str]) -> str:
    """Write the files, and give what `python -m tictactoe COMMAND` prints for them."""
    folder.mkdir(parents=True, exist_ok=True)  # `make clean` may have run since the last move
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "tictactoe", *command],
        cwd=folder,
        env=child_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise ChildProcessError(f"the compiler failed with status {done.returncode}\n{done.stderr}".strip())
    return done.stdout
