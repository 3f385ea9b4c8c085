"""The debugger's commands, in a loop of a million steps."""

import io
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from typelist.tools.debugger.shell import Shell
from typelist.tools.workspace import Workspace, term_in

from ._memory import in_new_process, peak_bytes
from ._tables import print_table

TURNS = 500_000  # each is two instantiations: the loop's body and its condition
LOOP = f"for_[0, less[_, {TURNS}], inc]"
COMMANDS = {
    "Ten steps": "step 10",
    "To the end, with no breakpoint": "continue",
    "Back to the start": "reverse continue",
    "Set a breakpoint in the last turn": f"break inc[{TURNS - 1}]",
    "To that breakpoint": "continue",
    "A step back from there": "reverse step",
    "1,000 more steps back": "reverse step 1000",
}


def run() -> None:
    in_new_process(_measure)


def _measure() -> None:
    rows: list[list[str]] = []

    @contextmanager
    def timed(label: str) -> Iterator[None]:
        started = time.process_time()
        with redirect_stdout(io.StringIO()):
            yield
        rows.append([label, f"{time.process_time() - started:.3f}", f"{peak_bytes() / 1e6:.0f}"])

    with timed("To the first stop"):
        names = Workspace().names
        shell = Shell(term_in(LOOP, names), names)
        shell.onecmd("step")
    for label, command in COMMANDS.items():
        with timed(label):
            shell.onecmd(command)
    print_table([LOOP, "CPU seconds", "peak MB"], rows)
