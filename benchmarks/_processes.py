"""Timing whole Python processes against each other."""

import os
import statistics
import subprocess
import tempfile
import time
import venv
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ._tables import print_table

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Process:
    """Python's arguments, and the files in the folder where it runs."""

    label: str
    arguments: Sequence[str]
    files: Mapping[str, str] = field(default_factory=dict)


BASELINE = Process('python -c "import typing"', ["-c", "import typing"])


def compare(processes: Sequence[Process], rounds: int = 60) -> None:
    """Time each against the baseline, in a folder of its own and a Python with no packages."""
    with tempfile.TemporaryDirectory() as scratch:
        python = bare_python(Path(scratch, "python"))
        environment = environment_with_bytecode(scratch)
        runs: dict[str, Callable[[], float]] = {}
        for number, process in enumerate([BASELINE, *processes]):
            folder = Path(scratch, str(number))
            folder.mkdir()
            for name, text in process.files.items():
                (folder / name).write_text(text, encoding="utf-8")
            runs[process.label] = partial(seconds_to_run, [python, *process.arguments], folder, environment)
        print_medians(runs, rounds)
    print(f"  (medians of {rounds} interleaved runs, with bytecode cached)")


def print_medians(runs: Mapping[str, Callable[[], float]], rounds: int) -> None:
    """Print the median of each run's seconds, and its ratio to the first run's."""
    # Taking turns spreads the machine's changing load evenly. The first round fills the caches.
    table = [[timed() for timed in runs.values()] for _ in range(1 + rounds)]
    medians = [statistics.median(column) for column in zip(*table[1:], strict=True)]
    rows = [
        (label, f"{seconds * 1000:.1f}", f"{seconds / medians[0]:.2f}")
        for label, seconds in zip(runs, medians, strict=True)
    ]
    print_table(["", "ms", "ratio"], rows)


def environment_with_bytecode(scratch: str) -> dict[str, str]:
    """With a cache of its own: all processes start from bytecode, whatever is set or writable here."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


def bare_python(folder: Path) -> str:
    """This Python with no packages: their start-up hooks would slow the baseline and flatter the ratio."""
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(folder)
    return str(builder.ensure_directories(folder).env_exe)


def seconds_to_run(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
