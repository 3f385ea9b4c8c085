"""Threads take turns in the evaluator.

One thread evaluates at a time, so each instantiation is computed once and the hot paths need no
lock. A long evaluation offers its turn at every checkpoint, so it holds nobody up.
"""

from _thread import RLock
from typing import Any


class Lock:
    """A re-entrant lock that can be put right after Ctrl-C.

    An interrupt can land between taking a lock and the start of the block that would release it;
    from Python 3.14 on, even in a `with` statement. So the lock itself has to know its holder.
    """

    def __init__(self) -> None:
        lock: Any = RLock()
        self.acquire, self.release, self.is_mine = lock.acquire, lock.release, lock._is_owned

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *exception: object) -> None:
        if self.is_mine():
            self.release()

    def abandon(self) -> None:
        """Let go, however many times this thread holds it, if at all."""
        while self.is_mine():
            self.release()


_turn = Lock()
# A waiter holds this while it waits. Without it, a thread that gave way would win the turn back.
_queue = Lock()

#: Held to build terms outside an evaluation, and to trim the tables.
building = Lock()


def is_mine() -> bool:
    return bool(_turn.is_mine())


def is_wanted() -> bool:
    is_free = _queue.acquire(blocking=False)
    _queue.abandon()
    return not is_free


def take() -> None:
    _queue.acquire()
    _turn.acquire()
    _queue.release()


def give_up() -> None:
    """End this thread's turn, if it has one: Ctrl-C may have cut `take` short."""
    _queue.abandon()
    _turn.abandon()


def give_way() -> None:
    """Let a waiting thread go first."""
    try:
        give_up()
        take()
    finally:
        if not is_mine():  # interrupted: the caller still has to unwind in its own turn
            _turn.acquire()


class Turn:
    """Holds the turn for a `with` block. It may be nested."""

    def __enter__(self) -> None:
        self.is_nested = is_mine()
        try:
            if not self.is_nested:
                take()
        except BaseException:
            give_up()
            raise

    def __exit__(self, *exception: object) -> None:
        if not self.is_nested:
            give_up()
