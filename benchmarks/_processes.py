"""Timing whole Python processes against each other."""

import os
import statistics
import subprocess
import tempfile
import time
import venv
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


def environment_with_bytecode(scratch: str) -> dict[str, str]:
    """With a cache of its own: all processes start from bytecode, whatever is set or writable here."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


def _median_seconds(processes: Sequence[Process], rounds: int) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        python = bare_python(Path(scratch, "python"))
        environment = environment_with_bytecode(scratch)
        runs = []
        for number, process in enumerate(processes):
            folder = Path(scratch, str(number))
            folder.mkdir()
            for name, text in process.files.items():
                (folder / name).write_text(text, encoding="utf-8")
            runs.append(([python, *process.arguments], folder))
        # Taking turns spreads the machine's changing load evenly. The first round fills the cache.
        table = [[seconds_to_run(*run, environment) for run in runs] for _ in range(1 + rounds)]
    return [statistics.median(column) for column in zip(*table[1:], strict=True)]


def bare_python(folder: Path) -> str:
    """This Python with no packages: their start-up hooks would slow the baseline and flatter the ratio."""
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(folder)
    return str(builder.ensure_directories(folder).env_exe)


def seconds_to_run(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
