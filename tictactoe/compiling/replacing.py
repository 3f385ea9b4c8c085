"""Replacing several files of a folder together, so that old and new ones are never mixed."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

_SCRATCH = ".replacing"


def replace_together(folder: Path, files: Mapping[str, str]) -> None:
    """Write all the files, by their names, or leave the folder as it was. No link is written through.

    Several files cannot be renamed in one step. So the others are moved away before the first is replaced.
    A process that is killed then leaves some files missing, but never old ones beside new ones.
    """
    folder.mkdir(exist_ok=True)
    first, *others = files
    with _locked(folder), _scratch(folder) as (new, old):
        for name, text in files.items():
            _write_to_disk(new / name, text)
        if os.path.lexists(folder / first):
            shutil.copy2(folder / first, old / first, follow_symlinks=False)
        try:
            for name in others:
                if os.path.lexists(folder / name):
                    os.replace(folder / name, old / name)
            for name in files:
                os.replace(new / name, folder / name)
        except BaseException:  # Ctrl-C too
            _put_back(folder, new, old, list(files))
            raise


def _put_back(folder: Path, new: Path, old: Path, names: list[str]) -> None:
    """Undo the renames. A file that is no longer in `new` has been moved to `folder`."""
    for name in reversed(names):
        if not (new / name).exists():
            (folder / name).unlink()
    for name in names:
        if os.path.lexists(old / name) and not os.path.lexists(folder / name):
            os.replace(old / name, folder / name)


def _write_to_disk(path: Path, text: str) -> None:
    """Without `fsync`, a power cut could leave the file renamed but empty."""
    with path.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _scratch(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Two empty folders, for the new files and the old. What a killed process left there is removed."""
    scratch = folder / _SCRATCH
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        new, old = scratch / "new", scratch / "old"
        new.mkdir(parents=True)
        old.mkdir()
        yield new, old
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Wait for any other process that is writing the folder. The system unlocks it if the holder dies."""
    if sys.platform == "win32":  # which cannot open a folder
        descriptor = os.open(folder / ".lock", os.O_CREAT | os.O_RDWR)
    else:
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        _lock(descriptor)
        yield
    finally:
        os.close(descriptor)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)  # tries for ten seconds
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX)
