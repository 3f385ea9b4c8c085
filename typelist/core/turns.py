"""Threads take turns in the evaluator.

One thread evaluates at a time, so each instantiation is computed once and the hot paths need no
lock. A long evaluation offers its turn at every checkpoint, so it holds nobody up.
"""

from _thread import RLock, allocate_lock
from typing import Any

# The lock itself knows its holder: Ctrl-C could come between taking it and noting that.
_turn: Any = RLock()
# A waiter holds this while it waits. Without it, a thread that gave way would win the turn back.
_queue = allocate_lock()


def is_mine() -> bool:
    return bool(_turn._is_owned())


def is_wanted() -> bool:
    return _queue.locked()


def take() -> None:
    with _queue:
        _turn.acquire()


def give_up() -> None:
    """End this thread's turn, if it has one: Ctrl-C may have cut `take` short."""
    if is_mine():
        _turn.release()


def give_way() -> None:
    """Let a waiting thread go first."""
    try:
        give_up()
        take()
    finally:
        if not is_mine():  # interrupted: the caller still has to unwind in its own turn
            take()


class Turn:
    """Holds the turn for a `with` block. It may be nested."""

    def __enter__(self) -> None:
        self.is_nested = is_mine()
        if not self.is_nested:
            take()

    def __exit__(self, *exception: object) -> None:
        if not self.is_nested:
            give_up()
