"""Writing `generated/`: the rolled seed, and modules that hold only a result."""

import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from .inl import GENERATED, SEED_FILE, InputError, fresh_seed

#: Where `tictactoe` and `typelist` are imported from, so that a new process needs no install.
IMPORT_ROOT = Path(__file__).resolve().parent.parent

_HEADER = "# Compiled by `tictactoe build`. The next build replaces this file.\n"
_MODULE = '''\
{header}"""{about}"""

import sys
from pathlib import Path
from typing import Literal

sys.path.append(str(Path(__file__).resolve().parent / {root!r}))  # so that it runs with no install

from {rules} import {rule_names}
from {printer_module} import {printer}
from typelist import {library_names}

result = {result}

if __name__ == "__main__":
    {printer}(result)
'''


def roll_seed() -> None:
    _write(Path(GENERATED, SEED_FILE), f"{fresh_seed()}\n")


def list_source(items: Sequence[object]) -> str:
    """A type list with an item on each line."""
    return "list_of[\n" + "".join(f"    {item!r},\n" for item in items) + "]"


def write_module(name: str, about: str, result: str, rules: ModuleType, printer: tuple[str, str]) -> None:
    """Write a program that prints `result`: source in the names of `rules` and of the library.

    `printer` is the module and the name of the function that prints it.
    """
    path = Path(GENERATED, f"{name}.py")
    if path.exists() and not path.read_bytes().startswith(_HEADER.rstrip().encode()):
        raise InputError(str(path), "was not written by a build: move it away, and build again")
    names = set(re.findall(r"[A-Za-z_]\w*", result)) - {"Literal"}
    text = _MODULE.format(
        header=_HEADER,
        about=about,
        root=".." if path.resolve().parent.parent == IMPORT_ROOT else str(IMPORT_ROOT),
        rules=rules.__name__,
        rule_names=", ".join(sorted(names.intersection(rules.__all__))),
        printer_module=printer[0],
        printer=printer[1],
        library_names=", ".join(sorted(names.difference(rules.__all__))),
        result=result,
    )
    _write(path, text)


def _write(path: Path, text: str) -> None:
    """Replace the file in one step: no reader sees half of it, and no link is written through."""
    path.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_text(text, encoding="utf-8")
        os.replace(draft, path)
