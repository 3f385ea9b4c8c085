"""The searches and the list operations against another checkout, whose folder is in TYPELIST_BASELINE."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from ._processes import ROOT, environment_with_bytecode
from ._tables import print_table
from ._workloads import WORKLOADS
from .gomoku import tactical_position
from .quarto import endgames, times_plain_python

SLOW = True

#: The evaluator was tuned on positions with lower seeds.
FIRST_SEED = 5000
PROCESSES = 3  # for each row and each checkout
QUARTO_MOVES, LEVEL_2_MOVES, LEVEL_3_MOVES = 20, 20, 10  # in one process
SHORT_LIST, LONG_LIST = 1000, 10_000
OWN_ORDER = "sort, own order"

#: Runs one of the benchmarks' scripts with a checkout. Gives what it printed.
Runner = Callable[..., str]


def run() -> None:
    baseline = Path(os.environ.get("TYPELIST_BASELINE", ""))
    if baseline.resolve() == ROOT or not (baseline / "typelist").is_dir():
        sys.exit("set TYPELIST_BASELINE to the folder of another checkout")
    with tempfile.TemporaryDirectory() as scratch:
        old, new = (partial(_run_script, checkout, scratch) for checkout in (baseline.resolve(), ROOT))
        rows = [_row(label, *_move_times(old, new, *work)) for label, work in _searches().items()]
        for name in WORKLOADS:
            rows.append(_row(f"{name}, {LONG_LIST:,} items", *_list_times(old, new, name, LONG_LIST)))
        growth = [_sort_growth(old, new, measure) for measure in ("seconds", "warm seconds")]
    print_table(["", "baseline", "this", "times as fast"], rows)
    print(f"  (CPU time, over {PROCESSES} fresh processes each; the moves are the same)")
    print(f"  {OWN_ORDER}, {LONG_LIST:,} items over {SHORT_LIST:,}: {growth[0]}; once compiled, {growth[1]}")
    print(f"  Quarto, nine empty cells: {times_plain_python(FIRST_SEED):.1f} times plain Python's time")


def _searches() -> dict[str, tuple[str, list[Any]]]:
    """For each row: the game, and the arguments of its `choose` for each move."""
    quarto = islice(endgames(9, False, FIRST_SEED), PROCESSES * QUARTO_MOVES)
    crowds = [tactical_position(FIRST_SEED + number) for number in range(PROCESSES * LEVEL_2_MOVES)]
    return {
        "Quarto, nine empty cells": ("quarto", [(list(board), hand, 2) for board, hand, _ in quarto]),
        "five in a row, level 2": ("gomoku", [(*stones, 2) for stones in crowds]),
        "five in a row, level 3": ("gomoku", [(*each, 3) for each in crowds[: PROCESSES * LEVEL_3_MOVES]]),
    }


def _move_times(old: Runner, new: Runner, game: str, calls: list[Any]) -> list[float]:
    """Each checkout's total. They take turns, which spreads the machine's changing load evenly."""
    for runner in old, new:  # fills the cache of bytecode
        runner("_timed_moves", text=json.dumps([game, calls[:1]]))
    times = []
    for number in range(PROCESSES):
        work = json.dumps([game, calls[number::PROCESSES]])
        seconds, moves = zip(
            *[json.loads(each("_timed_moves", text=work)) for each in (old, new)], strict=True
        )
        if moves[0] != moves[1]:
            raise AssertionError(f"the checkouts make different moves in {work}")
        times.append(seconds)
    return [sum(column) for column in zip(*times, strict=True)]


def _list_times(old: Runner, new: Runner, name: str, size: int, measure: str = "seconds") -> list[float]:
    """Each checkout's median."""
    arguments = "_workloads", name, str(size), measure
    times = [[float(runner(*arguments).split()[0]) for runner in (old, new)] for _ in range(PROCESSES)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def _sort_growth(old: Runner, new: Runner, measure: str) -> str:
    short, long = (_list_times(old, new, OWN_ORDER, size, measure) for size in (SHORT_LIST, LONG_LIST))
    return f"{long[1] / short[1]:.1f} (baseline {long[0] / short[0]:.1f})"


def _run_script(checkout: Path, scratch: str, script: str, *arguments: str, text: str = "") -> str:
    """The script is always this checkout's, so both do the same work."""
    package = Path(scratch, "measuring")
    if not package.exists():
        shutil.copytree(ROOT / "benchmarks", package)
    environment = {**environment_with_bytecode(scratch), "PYTHONPATH": str(checkout)}
    command = [sys.executable, "-m", f"measuring.{script}", *arguments]
    return subprocess.check_output(command, input=text, text=True, cwd=scratch, env=environment)


def _row(label: str, old: float, new: float) -> Sequence[str]:
    return label, f"{old:.3f} s", f"{new:.3f} s", f"{old / new:.2f}"
