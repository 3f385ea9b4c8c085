"""The peak memory of one benchmark."""

import resource
import sys
from collections.abc import Callable
from pathlib import Path


def in_new_process(measure: Callable[[], None]) -> None:
    """Run a measurement where no earlier one has raised the peak."""
    import multiprocessing  # not at the top, where it would add to the size of every measured process
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        pool.submit(measure).result()


def peak_bytes() -> int:
    if sys.platform == "linux":  # where `getrusage` would count the parent's peak too
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
