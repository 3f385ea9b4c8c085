"""`python -m typelist sync`: which files it reads, what it reports, and how it replaces a file."""

from __future__ import annotations

import difflib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path

from ..computed.sync.blocks import BEGIN
from ..computed.sync.computed_sites import Outline
from ..computed.sync.document import Document
from ..computed.sync.loading import Importer
from ..computed.sync.sync_error import SyncError
from ..computed.sync.written_forms import forms_for
from .mistakes import Mistake, describe, report

#: A file with none of these has nothing to write or to remove, and is not parsed.
CLUES = (b"Eval", b"WithFields", BEGIN.encode())
NOT_SEARCHED = ("__pycache__", "node_modules", "site-packages")
RECURSION_LIMIT = 10_000


def sync(paths: Sequence[Path], *, check: bool) -> bool:
    """Bring the files up to date, or with `check` show how they differ. True if none failed or is stale."""
    is_well = True
    with Importer() as importer, _deep_recursion():
        for path in _files_in(paths):
            try:
                is_well &= _sync_file(path, importer, check)
            except SyncError as error:
                place = f"{path}:{error.line}" if error.line else path
                cause = f": {describe(error.__cause__, '', ())}" if error.__cause__ else ""
                report(f"{place}: {error}{cause}")
                is_well = False
            except OSError as error:
                report(f"{path}: {error.strerror}")
                is_well = False
            except Exception as error:  # a fault with one file must not stop the others
                report(f"{path}: sync cannot handle it: {describe(error, '', ())}")
                is_well = False
    return is_well


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """libcst recurses once or more for each piece of a long string, sum or union."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)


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
    def skip(line: int, name: str, reason: str) -> None:
        print(f"note: {path}:{line}: {name} is not written out, since {reason}", file=sys.stderr)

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
        old, new = path.stat(), draft.stat()
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            try:
                os.chown(draft, old.st_uid, old.st_gid)
            except PermissionError:
                raise SyncError("writing it would change its owner or group; run sync as its owner") from None
        shutil.copystat(path, draft)  # its mode and any access list
        os.utime(draft)
        draft.replace(path)
