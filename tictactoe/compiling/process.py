"""Computing a move in a new process, which reads `.inl` files from a folder of their own."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from typelist import TemplateError, evaluate

from ..inputs.errors import InputError
from ..inputs.files import flags
from ..inputs.settings import GENERATED
from . import IMPORT_ROOT


def _new_folder() -> tempfile.TemporaryDirectory[str]:
    """A folder under `generated/`, or wherever else one can be made. It is removed after its `with` block."""
    try:
        os.makedirs(GENERATED, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix="play-", dir=GENERATED)
    except OSError:
        return tempfile.TemporaryDirectory(prefix="tictactoe-")


def child_environment() -> dict[str, str]:
    """The environment in which a new process imports this copy of the project, installed or not."""
    search_path = os.pathsep.join(filter(None, [IMPORT_ROOT, os.environ.get("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": search_path}


def compile_in_new_process(files: Mapping[str, object], compute: Callable[[], object]) -> object:
    """Write the files, and give the type that `compute` gives in a new process, with the same flags."""
    with _new_folder() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(f"{text}\n", encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", __name__],
            cwd=folder,
            env=child_environment(),
            input=pickle.dumps((flags, compute)),
            capture_output=True,
        )
    if done.returncode:
        complaint = done.stderr.decode(errors="replace")
        raise ChildProcessError(f"the compiler failed with status {done.returncode}\n{complaint}".strip())
    if isinstance(result := pickle.loads(done.stdout), TemplateError):
        raise result
    return result


def _send_result() -> None:
    """The new process's side of `compile_in_new_process`."""
    try:
        given, compute = pickle.load(sys.stdin.buffer)
        flags.update(given)
        result = evaluate(compute())
    except TemplateError as error:
        result = error
    except (InputError, OSError) as error:
        sys.exit(str(error))
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _send_result()
