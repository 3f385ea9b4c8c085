"""The debugger's commands, in evaluations of a million instantiations."""

import io
import time
from contextlib import redirect_stdout
from functools import partial
from typing import Literal

from typelist import Template, TypeVar, dec, if_, inc, plus
from typelist.tools.debugger.shell import Shell
from typelist.tools.workspace import starting_names, term_in

from ._memory import in_new_process, peak_bytes
from ._tables import print_table

SLOW = True

N = TypeVar("N")
Depth = TypeVar("Depth")


class sum_to(Template[N]):
    type: if_[N, plus[N, "sum_to[dec[N]]"], Literal[0]]


class leaves(Template[N, Depth]):
    """No two calls in this tree are equal."""

    type: "if_[Depth, plus[leaves[plus[N, N], dec[Depth]], leaves[inc[plus[N, N]], dec[Depth]]], Literal[1]]"


TURNS = 500_000  # each is two instantiations: the loop's body and its condition
DEPTH = 1_000_000
LEVELS = 19
#: For each expression, the commands in order. Those with no label are not timed.
SESSIONS: dict[str, list[tuple[str, str]]] = {
    f"for_[0, less[_, {TURNS}], inc]": [
        ("To the first stop", "step"),
        ("To the end, with no breakpoint", "continue"),
        ("", "reverse continue"),
        ("", f"break inc[{TURNS - 1}]"),
        ("To a breakpoint in the last turn", "continue"),
        ("A step back from there", "reverse step"),
        ("1,000 more steps back", "reverse step 1000"),
        ("Back to the start", "reverse continue"),
    ],
    f"for_[{TURNS}, divides[{TURNS}, _], dec]": [("To an error in the last turn", "continue")],
    f"sum_to[{DEPTH}]": [("", "break sum_to[0]"), ("To a breakpoint at the bottom", "continue")],
    f"leaves[1, {LEVELS}]": [
        ("", f"break leaves[{2 ** (LEVELS + 1) - 1}, _]"),
        ("To a breakpoint at the last leaf", "continue"),
    ],
}


def run() -> None:
    for expression in SESSIONS:
        in_new_process(partial(_measure, expression))


def _measure(expression: str) -> None:
    rows = []
    started = time.process_time()
    names = starting_names() | globals()
    shell = Shell(term_in(expression, names), names)
    for label, command in SESSIONS[expression]:
        with redirect_stdout(io.StringIO()):
            shell.onecmd(command)
        if label:
            rows.append([label, f"{time.process_time() - started:.3f}", f"{peak_bytes() / 1e6:.0f}"])
        started = time.process_time()
    print_table([expression, "CPU seconds", "peak MB"], rows)
