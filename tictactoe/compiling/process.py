"""Computing a move in a new process, which reads `.inl` files from a folder of their own."""

import importlib
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from typelist import evaluate

from ..inputs.errors import InputError
from ..inputs.settings import GENERATED
from .generated import IMPORT_ROOT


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
    """The environment in which a new process imports this copy of the project, installed or not."""
    search_path = os.pathsep.join(filter(None, [str(IMPORT_ROOT), os.environ.get("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": search_path}


def compile_in(folder: Path, files: Mapping[str, str], program: str) -> object:
    """Write the files, and give the `result` type that a new process computes as it imports `program`."""
    folder.mkdir(parents=True, exist_ok=True)  # `make clean` may have run since the last move
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", __name__, program],
        cwd=folder,
        env=child_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")
        raise ChildProcessError(f"the compiler failed with status {done.returncode}\n{complaint}".strip())
    return pickle.loads(done.stdout)


def _send_result(program: str) -> None:
    """The new process's side of `compile_in`."""
    try:
        result = importlib.import_module(program).result
    except (InputError, OSError) as error:
        sys.exit(str(error))
    pickle.dump(evaluate(result), sys.stdout.buffer)


if __name__ == "__main__":
    _send_result(sys.argv[1])
