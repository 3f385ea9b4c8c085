"""`Eval` of a model with 100 fields, as a module's import pays for it."""

import statistics
import subprocess
import sys
import tempfile

from ._processes import environment_with_bytecode
from ._tables import print_table

FIELDS = 100
ROUNDS = 15
TARGET_MS = 20

#: The fields take these in turn: plain types, unions in their written order, constraints and defaults.
DECLARATIONS = (
    "int",
    "str = Field(min_length=1, max_length={number} + 1)",
    "float | date",
    "list[str] = Field(default_factory=list)",
    "Literal['b{number}', 'a{number}'] | None = None",
)

#: It runs in a fresh process, so nothing is remembered or compiled. It prints the CPU time of each step.
PROGRAM = """
import time
from datetime import date
from typing import Literal
from pydantic import BaseModel, Field
import typelist

def lap():
    print(time.process_time())

class Warm(BaseModel):  # pydantic loads most of itself here
    id: int = Field(ge=0)

lap()
class Model(BaseModel):
{fields}
lap()
from typelist import Eval, WithFields, omit, partial
lap()
Patch = Eval[partial[omit[Model, Literal["field_0"]]]]
lap()
class Derived(WithFields[omit[Model, Literal["field_1"]]], BaseModel): ...
lap()
assert len(Patch.__optional_keys__) == len(Derived.model_fields) == len(Model.model_fields) - 1
"""
STEPS = (
    "pydantic declares the model",
    "from typelist import Eval, ...",
    "Eval[partial[omit[Model, ...]]], the first in the process",
    "then a WithFields model, pydantic's work included",
)


def run() -> None:
    declarations = [
        DECLARATIONS[number % len(DECLARATIONS)].format(number=number) for number in range(FIELDS)
    ]
    fields = "\n".join(f"    field_{number}: {text}" for number, text in enumerate(declarations))
    command = [sys.executable, "-c", PROGRAM.format(fields=fields)]
    with tempfile.TemporaryDirectory() as scratch:
        environment = environment_with_bytecode(scratch)
        outputs = [subprocess.check_output(command, env=environment, text=True) for _ in range(1 + ROUNDS)]
    laps = [[float(line) for line in output.split()] for output in outputs[1:]]  # the first writes bytecode
    medians = [statistics.median(lap[step + 1] - lap[step] for lap in laps) for step in range(len(STEPS))]
    rows = [
        (label, f"{seconds * 1000:.1f}", f"{seconds / medians[0]:.2f}")
        for label, seconds in zip(STEPS, medians, strict=True)
    ]
    print_table(["", "ms", "ratio"], rows)
    print(f"  (medians of CPU time in {ROUNDS} fresh processes; Eval's target is {TARGET_MS} ms)")
