"""Timing whole Python processes against each other."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Process:
    """Python's arguments, and the files in the folder where it runs."""

    label: str
    arguments: Sequence[str]
    files: Mapping[str, str] = field(default_factory=dict)


BASELINE = Process('python -c "import typing"', ["-c", "import typing"])


def compare(processes: Sequence[Process], rounds: int = 60) -> None:
    """Print each one's median time, and its ratio to the baseline's."""
    everything = [BASELINE, *processes]
    medians = _median_seconds(everything, rounds)
    width = max(len(process.label) for process in everything)
    for process, seconds in zip(everything, medians, strict=True):
        print(f"  {process.label:<{width}}  {seconds * 1000:6.1f} ms  {seconds / medians[0]:5.2f} x")
    print(f"  (medians of {rounds} interleaved runs, with bytecode cached)")


def _median_seconds(processes: Sequence[Process], rounds: int) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        # A cache of its own: all processes start from bytecode, whatever is set or writable here.
        environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        folders = [Path(scratch, str(number)) for number in range(len(processes))]
        for process, folder in zip(processes, folders, strict=True):
            folder.mkdir()
            for name, text in process.files.items():
                (folder / name).write_text(text, encoding="utf-8")
            _seconds(process, folder, environment)  # fills the cache
        # Taking turns spreads the machine's changing load evenly.
        table = [
            [
                _seconds(process, folder, environment)
                for process, folder in zip(processes, folders, strict=True)
            ]
            for _ in range(rounds)
        ]
    return [statistics.median(column) for column in zip(*table, strict=True)]


def _seconds(process: Process, folder: Path, environment: Mapping[str, str]) -> float:
    command = [sys.executable, *process.arguments]
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
