"""faslib's and Boost.Mp11's names, looked up in `names.md`. `make reference` copies that file to docs/."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LIBRARIES = ("faslib", "Boost.Mp11")  # the table's first columns
#: Their names take `_c`, `_q` or `_t` for a number, a quoted function or a bare template. Ours do not.
TWIN_ENDING = re.compile(r"_[cqt]$")


class Counterpart(NamedTuple):
    library: str
    theirs: str
    ours: list[str]
    notes: str


def counterparts(name: str) -> list[Counterpart]:
    """What the table says of one of their names."""
    known, stem = list(_entries()), TWIN_ENDING.sub("", name)
    for wanted in name, stem, f"{stem}_":
        if found := [entry for entry in known if entry.theirs.partition("<")[0] == wanted]:
            return found
    return []


def _entries() -> Iterator[Counterpart]:
    """Where a row has as many of our spellings as of theirs, they correspond in order."""
    table = Path(__file__).with_name("names.md").read_text(encoding="utf-8")
    for row in re.findall(r"^\| (.*)\|$", table, re.MULTILINE):
        *cells, notes = row.split("|")
        *columns, ours = (re.findall(r"`(.*?)`", cell) for cell in cells)
        for library, spellings in zip(LIBRARIES, columns, strict=True):
            for index, theirs in enumerate(spellings):
                matching = [ours[index]] if len(ours) == len(spellings) else ours
                yield Counterpart(library, theirs, matching, notes.replace("† ", "").strip())
