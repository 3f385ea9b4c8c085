"""Writing `generated/`: the rolled seed, and modules that hold only a result."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType

from ..inputs.errors import InputError
from ..inputs.settings import GENERATED, SEED_FILE
from .replacing import replace_together

#: Where `tictactoe` and `typelist` are imported from, so that a new process needs no install.
IMPORT_ROOT = Path(__file__).resolve().parents[2]

_HEADER = "# Compiled by `tictactoe build`. The next build replaces this file.\n"
_BINARY = re.compile(r"[\x00-\x08]")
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


def write_build(seed: int, modules: Mapping[str, str]) -> None:
    """Write the seed and the modules compiled with it, all or none. `modules` maps file names to source."""
    for name in modules:
        path = Path(GENERATED, name)
        if path.exists() and not (path.is_file() and _is_replaceable(path.read_bytes())):
            raise InputError(str(path), "was not written by a build: move it away, and build again")
    replace_together(Path(GENERATED), {SEED_FILE: f"{seed}\n", **modules})


def list_source(items: Sequence[object]) -> str:
    """The source of a type list, with one item on each line."""
    return "list_of[\n" + "".join(f"    {item!r},\n" for item in items) + "]"


def module_source(about: str, result: str, rules: ModuleType, printer: tuple[str, str]) -> str:
    """A program that prints `result`, which is source that uses names from `rules` and the library.

    `printer` is the module and the name of the function that prints it.
    """
    names = set(re.findall(r"[A-Za-z_]\w*", result)) - {"Literal"}
    return _MODULE.format(
        header=_HEADER,
        about=about,
        root=".." if Path(GENERATED).resolve().parent == IMPORT_ROOT else str(IMPORT_ROOT),
        rules=rules.__name__,
        rule_names=", ".join(sorted(names.intersection(rules.__all__))),
        printer_module=printer[0],
        printer=printer[1],
        library_names=", ".join(sorted(names.difference(rules.__all__))),
        result=result,
    )


def _is_replaceable(content: bytes) -> bool:
    """Whether a build may replace this module: a build wrote it, perhaps only in part, or it is binary."""
    text = content.decode(json.detect_encoding(content), "replace").strip()
    header = _HEADER.strip()
    return text.startswith(header) or header.startswith(text) or bool(_BINARY.search(text))
