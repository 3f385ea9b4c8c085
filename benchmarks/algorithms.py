"""List algorithms with a cold memo, against Boost.Mp11 under g++."""

import importlib.util
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ._memory import in_new_process
from ._processes import ROOT, environment_with_bytecode
from ._tables import print_table
from ._workloads import CPP_DEFINITIONS, WORKLOADS, numbers

SIZES = (100, 1000, 10_000)
ROUNDS = 5
MP11_ROUNDS = 15  # the net time is a small difference between two noisy ones
#: g++ is stopped here. Its time and memory grow with the square of the size, or faster.
MOST_SECONDS, MOST_BYTES = 30, 4_000_000_000
HEADINGS = "", "items", "ms", "MB", "growth", "Mp11 ms", "MB", "lead", "net lead", "in MB"
PLOT = ROOT / "generated" / "algorithms.png"


class Run(NamedTuple):
    seconds: float
    resident: int  # the peak size of the whole process, in bytes


class Row(NamedTuple):
    name: str
    size: int
    seconds: float  # of the evaluation alone
    allocated: float  # by the evaluation alone, at its peak
    resident: int
    mp11_seconds: float = 0  # of the whole compilation; 0 where it is missing or was stopped
    mp11_net_seconds: float = 0  # beyond those of a file with only the header and the list
    mp11_resident: int = 0


def run() -> None:
    in_new_process(_measure)  # a child's peak size is never less than its parent's size


def _measure() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        environment = environment_with_bytecode(scratch)
        has_mp11 = shutil.which("g++") is not None and _compile("L", 1, scratch) is not None
        if not has_mp11:
            print("  Mp11 is skipped: it needs g++ and Boost (on Debian, libboost-dev)")
        rows: list[Row] = []
        for name in WORKLOADS:
            for size in SIZES:
                row = _ours(name, size, environment)
                rows.append(_with_mp11(row, scratch) if has_mp11 else row)
    smaller = [None if row.size == SIZES[0] else rows[index - 1] for index, row in enumerate(rows)]
    print_table(HEADINGS, map(_cells, rows, smaller))
    print("  (growth: time and allocation over the row above; lead: Mp11's figure over ours;")
    print("   net: without the time that g++ needs for the header and the list; -: g++ was stopped)")
    if importlib.util.find_spec("matplotlib"):
        from ._plot import draw

        draw({name: _series([row for row in rows if row.name == name]) for name in WORKLOADS}, PLOT)
        print(f"  (the plot is in {PLOT.relative_to(ROOT)})")


def _series(rows: Sequence[Row]) -> dict[str, dict[int, float]]:
    return {
        "typelist": {row.size: row.seconds for row in rows},
        "Boost.Mp11, g++": {row.size: row.mp11_seconds for row in rows if row.mp11_seconds},
    }


def _ours(name: str, size: int, environment: Mapping[str, str]) -> Row:
    def measure(what: str) -> list[float]:
        command = [sys.executable, "-m", "benchmarks._workloads", name, str(size), what]
        return list(map(float, subprocess.check_output(command, env=environment).split()))

    measure("seconds")  # fills the bytecode cache
    seconds, resident = map(statistics.median, zip(*(measure("seconds") for _ in range(ROUNDS)), strict=True))
    return Row(name, size, seconds, measure("bytes")[0], int(resident))


def _with_mp11(row: Row, scratch: str) -> Row:
    """The machine's speed drifts, so each compilation is held to an idle one just after it."""
    pairs: list[tuple[Run, Run]] = []
    for _ in range(MP11_ROUNDS):
        whole, idle = _compile(WORKLOADS[row.name].mp11, row.size, scratch), _compile("L", row.size, scratch)
        if whole is None or idle is None:
            return row
        pairs.append((whole, idle))
        if whole.seconds > 1:  # only short runs are noisy enough to repeat
            break
    typical = sorted(whole for whole, _ in pairs)[len(pairs) // 2]
    net = statistics.median(whole.seconds - idle.seconds for whole, idle in pairs)
    return row._replace(mp11_seconds=typical.seconds, mp11_net_seconds=net, mp11_resident=typical.resident)


def _compile(expression: str, size: int, scratch: str) -> Run | None:
    items = ", ".join(f"mp_int<{number}>" for number in numbers(size))
    source = Path(scratch, "workload.cpp")
    source.write_text(f"{CPP_DEFINITIONS}\nusing L = mp_list<{items}>;\nusing result = {expression};\n")
    return _run(["g++", "-std=c++17", "-fsyntax-only", "-ftemplate-depth=100000", str(source)])


def _run(command: Sequence[str]) -> Run | None:
    """None if the command failed or passed a limit."""
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=_set_limits) as process:
        _, status, usage = os.wait4(process.pid, 0)  # the one way to learn this child's own peak size
        process.returncode = os.waitstatus_to_exitcode(status)
    resident = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return None if status else Run(time.perf_counter() - started, resident)


def _set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def _cells(row: Row, smaller: Row | None) -> list[str]:
    growth = ""
    if smaller:
        growth = f"{row.seconds / smaller.seconds:.1f} x, {row.allocated / smaller.allocated:.1f} x"
    ours = f"{row.size:,}", f"{row.seconds * 1e3:.1f}", f"{row.resident / 1e6:.0f}", growth
    if not row.mp11_seconds:
        return [row.name, *ours, *"-----"]
    leads = (
        row.mp11_seconds / row.seconds,
        max(row.mp11_net_seconds, 0) / row.seconds,
        row.mp11_resident / row.resident,
    )
    theirs = f"{row.mp11_seconds * 1e3:.0f}", f"{row.mp11_resident / 1e6:.0f}"
    return [row.name, *ours, *theirs, *(f"{lead:.0f} x" for lead in leads)]
