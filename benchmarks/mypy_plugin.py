"""mypy as the compiler of one move, and what the plugin costs code that does not use it."""

import importlib.util
import itertools
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ._processes import BASELINE, bare_python, environment_with_bytecode, print_medians, seconds_to_run
from ._tables import print_table

YARDSTICK = 35  # g++ takes about this many times `import typing` for a move
MOST_OVERHEAD = 0.05
#: Real code that knows nothing of typelist. mypy depends on it, so it is there.
OTHER_CODE = "pathspec"


def run() -> None:
    if importlib.util.find_spec("mypy") is None:
        print('  skipped: it needs `pip install ".[mypy]"`')
        return
    with tempfile.TemporaryDirectory() as scratch:
        environment = environment_with_bytecode(scratch)
        environment.pop("MYPY_CACHE_DIR", None)
        _moves(Path(scratch), environment)
        _overhead(Path(scratch), environment)


def _moves(scratch: Path, environment: Mapping[str, str], rounds: int = 15) -> None:
    python, seeds = bare_python(scratch / "python"), itertools.count()
    (scratch / "board.inl").write_text("e,e,e,x,o,e,e,e,e", encoding="utf-8")

    def move(level: int) -> float:
        (scratch / "level.inl").write_text(str(level), encoding="utf-8")
        # With a new seed, no answer comes from the cache.
        (scratch / "rand.inl").write_text(str(next(seeds)), encoding="utf-8")
        return seconds_to_run([sys.executable, "-m", "tictactoe", "--compiler", "mypy"], scratch, environment)

    print_medians(
        {
            BASELINE.label: lambda: seconds_to_run([python, *BASELINE.arguments], scratch, environment),
            "warm mypy move, level 2": lambda: move(2),
            "warm mypy move, level 3": lambda: move(3),
        },
        rounds,
    )
    print(f"  (medians of {rounds} interleaved runs; the target is under {YARDSTICK} x)")


def _overhead(scratch: Path, environment: Mapping[str, str], rounds: int = 21) -> None:
    spec = importlib.util.find_spec(OTHER_CODE)
    assert spec is not None and spec.origin is not None
    folder = scratch / "other"
    shutil.copytree(Path(spec.origin).parent, folder / "src" / OTHER_CODE)
    for name, plugins in ("without", ""), ("with", "plugins = typelist.mypy\n"):
        (folder / f"{name}.ini").write_text(f"[mypy]\n{plugins}cache_dir = {name}\n", encoding="utf-8")

    def cpu_seconds(name: str, state: str) -> float:
        if state == "cold":
            shutil.rmtree(folder / name, ignore_errors=True)
        elif state == "one file edited":
            with open(folder / "src" / OTHER_CODE / "util.py", "a", encoding="utf-8") as source:
                source.write("# edited\n")
        command = [sys.executable, "-m", "mypy", f"--config-file={name}.ini", f"src/{OTHER_CODE}"]
        before = _cpu_seconds_of_children()
        done = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        if done.returncode > 1:  # 1 is for errors in that code, which do not matter here
            done.check_returncode()
        return _cpu_seconds_of_children() - before

    rows = []
    for state in "cold", "one file edited", "nothing changed":
        # The machine's speed drifts by more than the overhead, so each run is compared with its neighbour.
        # The order alternates, and the first pair fills the caches.
        orders = itertools.islice(itertools.cycle([("without", "with"), ("with", "without")]), 1 + rounds)
        pairs = [{name: cpu_seconds(name, state) for name in order} for order in orders][1:]
        without = statistics.median(pair["without"] for pair in pairs)
        overhead = statistics.median(pair["with"] / pair["without"] for pair in pairs) - 1
        rows.append((state, f"{without * 1000:.1f}", f"{overhead:+.1%}"))
    print_table([f"mypy on {OTHER_CODE}", "CPU ms", "the plugin adds"], rows)
    print(f"  (medians of {rounds} pairs of runs; the target is at most {MOST_OVERHEAD:+.0%})")


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
