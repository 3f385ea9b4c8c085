"""The command: which files it reads, what it reports, and how it replaces a file."""

from __future__ import annotations

import difflib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from importlib.util import decode_source
from pathlib import Path

from ..mistakes import Mistake, report
from .blocks import BEGIN
from .document import Document
from .errors import SyncError
from .forms import forms_for
from .loading import Importer
from .sites import Outline

#: A file with none of these has nothing to write or to remove, and is not parsed.
CLUES = (b"Eval", b"WithFields", BEGIN.encode())
NOT_SEARCHED = ("__pycache__", "node_modules", "site-packages")


def sync(paths: Sequence[Path], *, check: bool) -> bool:
    """Bring the files up to date, or with `check` show how they differ. True if none failed or is stale."""
    is_well = True
    with Importer() as importer:
        for path in _files_in(paths):
            try:
                is_well &= _sync_file(path, importer, check)
            except SyncError as error:
                report(f"{path}:{error.line}: {error}" if error.line else f"{path}: {error}")
                is_well = False
            except OSError as error:
                report(f"{path}: {error.strerror}")
                is_well = False
    return is_well


def _sync_file(path: Path, importer: Importer, check: bool) -> bool:
    old = path.read_bytes()
    new = _synced(path, old, importer) if any(clue in old for clue in CLUES) else old
    if new == old:
        return True
    if check:
        _show_difference(path, old, new)
        return False
    if path.read_bytes() != old:
        raise SyncError("it was edited while sync ran; run sync again")
    _replace(path.resolve(), new)
    print(f"wrote {path}")
    return True


def _synced(path: Path, source: bytes, importer: Importer) -> bytes:
    def skip(line: int, reason: str) -> None:
        print(f"note: {path}:{line}: {reason}", file=sys.stderr)

    document = Document(source)
    outline = Outline(document, skip)
    forms = forms_for(outline, importer.load(path, outline.import_depth), skip) if outline.sites else []
    return document.rewritten(forms, outline.line_for_flag(forms))


def _files_in(paths: Sequence[Path]) -> list[Path]:
    """Each file once, under the first name that it was given by."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise Mistake(f"there is no file or folder {path}")
        if not path.is_dir() and path.suffix != ".py":
            raise Mistake(f"{path} is not a .py file")
        for file in _search(path) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _search(top: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(top):
        folders[:] = sorted(name for name in folders if _holds_own_code(Path(folder, name)))
        yield from (Path(folder, name) for name in sorted(files) if name.endswith(".py") and name[0] != ".")


def _holds_own_code(folder: Path) -> bool:
    is_environment = (folder / "pyvenv.cfg").exists()
    return not (folder.name.startswith(".") or folder.name in NOT_SEARCHED or is_environment)


def _show_difference(path: Path, old: bytes, new: bytes) -> None:
    before, after = (decode_source(source).removesuffix("\n").split("\n") for source in (old, new))
    difference = "\n".join(difflib.unified_diff(before, after, str(path), str(path), lineterm=""))
    encoding = sys.stdout.encoding or "utf-8"
    print(difference.encode(encoding, "backslashreplace").decode(encoding))


def _replace(path: Path, content: bytes) -> None:
    """Write beside the file and rename, so that it is never left half written."""
    if not os.access(path, os.W_OK):  # a rename would go through
        raise SyncError("it is read-only")
    with tempfile.TemporaryDirectory(prefix=".sync-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, draft)
        draft.replace(path)
