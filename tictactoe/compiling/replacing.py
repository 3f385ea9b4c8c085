"""Replacing several files of a folder together, so that old and new ones are never mixed."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os.path import join, lexists

_SCRATCH = ".replacing"


def replace_together(folder: str, files: Mapping[str, bytes]) -> None:
    """Write all the files, by their names, or leave the folder as it was. No link is written through.

    Several files cannot be renamed in one step. So the others are moved away before the first is replaced.
    A process that is killed then leaves some files missing, but never old ones beside new ones.
    """
    first, *others = files
    present = {name: join(folder, name) for name in files}
    new, old = ({name: join(folder, _SCRATCH, f"{age}-{name}") for name in files} for age in ("new", "old"))
    os.makedirs(folder, exist_ok=True)
    with _locked(folder), _scratch(join(folder, _SCRATCH), [*new.values(), *old.values()]):
        for name, content in files.items():
            _write_to_disk(new[name], content)
        with suppress(FileNotFoundError), open(present[first], "rb") as file, open(old[first], "xb") as copy:
            copy.write(file.read())
        try:
            for name in others:
                if lexists(present[name]):
                    os.replace(present[name], old[name])
            for name in files:
                os.replace(new[name], present[name])
        except BaseException:  # Ctrl-C too
            _remove(present[name] for name in reversed(list(files)) if not lexists(new[name]))
            for name in files:
                if lexists(old[name]) and not lexists(present[name]):
                    os.replace(old[name], present[name])
            raise


def _write_to_disk(path: str, content: bytes) -> None:
    """Without `fsync`, a power cut could leave the file renamed but empty."""
    with open(path, "xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _remove(paths: Iterable[str]) -> None:
    for path in filter(lexists, paths):
        os.remove(path)


@contextmanager
def _scratch(folder: str, paths: list[str]) -> Iterator[None]:
    """A folder for these paths, which is removed afterwards. A killed process may have left them there."""
    os.makedirs(folder, exist_ok=True)
    _remove(paths)
    try:
        yield
    finally:
        with suppress(OSError):
            _remove(paths)
            os.rmdir(folder)


@contextmanager
def _locked(folder: str) -> Iterator[None]:
    """Wait for any other process that is writing the folder. The system unlocks it if the holder dies."""
    if sys.platform == "win32":  # which cannot open a folder
        descriptor = os.open(join(folder, ".lock"), os.O_CREAT | os.O_RDWR)
    else:
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)  # tries for ten seconds
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
