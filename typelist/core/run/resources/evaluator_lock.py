"""Threads take turns in the evaluator.

One thread evaluates at a time, so each instantiation is computed once and the hot paths need no
lock. A long evaluation offers its turn at every checkpoint, so others need not wait for its end.
"""

import os
from collections.abc import Callable
from threading import RLock, get_ident
from typing import Any

from ...locks import abandon, without_building

_turn = RLock()
# A thread holds this while it waits for the turn. Without it, one that gave way would win the turn back.
_queue = RLock()
_holder: int | None = None


def is_mine() -> bool:
    return _holder == get_ident()


def is_free() -> bool:
    return _holder is None


def is_wanted() -> bool:
    """Whether another thread is waiting for the turn."""
    is_free = _queue.acquire(blocking=False)
    if is_free:
        _queue.release()
    return not is_free


def take() -> None:
    global _holder
    for lock in _queue, _turn:
        if not lock.acquire(False):
            without_building(lock.acquire)
    _holder = get_ident()
    _queue.release()


def give_up() -> None:
    """End this thread's turn, if it has one: Ctrl-C may have cut `take` short."""
    global _holder
    if is_mine():
        _holder = None
    abandon(_queue)
    abandon(_turn)


def give_way(meanwhile: Callable[[], Any]) -> Any:
    """Let waiting threads go first, and call `meanwhile` without the turn."""
    try:
        give_up()
        result = meanwhile()
        take()
        return result
    finally:
        if not is_mine():  # after an exception, the caller still has to unwind in its own turn
            take()


def in_turn(work: Callable[[], Any]) -> Any:
    """Do the work in this thread's turn, which it may have already.

    It is no context manager, since Ctrl-C can land on entering `__exit__`, and the turn would never end.
    """
    if is_mine():
        return work()
    try:
        take()
        return work()
    finally:
        try:
            give_up()
        except BaseException:  # Ctrl-C cut it short
            give_up()
            raise


def _start_again() -> None:
    """A forked child has only the thread that forked, so no other could release these locks."""
    global _turn, _queue, _holder
    was_mine = is_mine()
    _turn, _queue, _holder = RLock(), RLock(), None
    if was_mine:
        take()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_again)
