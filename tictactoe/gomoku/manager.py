"""The brain's standard input and output. A thread reads the input, so that END is heard during a search."""

import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from queue import SimpleQueue
from typing import Self

_STANDARD_INPUT = 0
#: An END that follows the line before it this closely is the end of a script, whose commands still count.
_SCRIPT_GAP_SECONDS = 0.05
#: How long an idle brain needs to stop by itself.
_STOP_SECONDS = 0.1


class Manager:
    """A manager's lines. When it sends END and the brain is busy, the process exits with no more output."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._is_dismissed = False
        self._has_stopped = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._listen, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._has_stopped.set()

    def lines(self) -> Iterator[str]:
        """The lines that are not blank, with single spaces, up to END or the end of the input."""
        return iter(self._lines.get, None)

    def send(self, reply: str) -> None:
        if not self._is_dismissed:
            print(reply.encode("ascii", "backslashreplace").decode(), flush=True)

    def _listen(self) -> None:
        try:
            self._queue_until_end(_standard_input())
        finally:
            self._lines.put(None)
        if self._is_dismissed and not self._has_stopped.wait(_STOP_SECONDS):
            os._exit(0)  # a search cannot be interrupted from another thread, and there is nothing to save

    def _queue_until_end(self, stream: Iterable[str]) -> None:
        heard_at = time.monotonic()
        for line in stream:
            words = line.replace("\ufeff", "").split()
            if words and words[0].upper() == "END":
                self._is_dismissed = time.monotonic() - heard_at > _SCRIPT_GAP_SECONDS
                return
            if words:
                self._lines.put(" ".join(words))
            heard_at = time.monotonic()


def _standard_input() -> Iterable[str]:
    if sys.stdin is None or sys.stdin is not sys.__stdin__:  # closed, or replaced by a caller of `main`
        return sys.stdin or ()
    # A file object of its own: Python cannot shut down while a thread is waiting on `sys.stdin`.
    return open(_STANDARD_INPUT, encoding="utf-8", errors="replace", closefd=False)
