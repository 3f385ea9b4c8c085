"""The lock that guards the tables of terms."""

import os
from collections.abc import Callable
from threading import RLock
from typing import Any

#: Held to build terms outside an evaluation, and to remove terms from their tables.
building = RLock()

if hasattr(os, "register_at_fork"):  # so that a forked child never finds a table half changed
    os.register_at_fork(
        before=building.acquire, after_in_parent=building.release, after_in_child=building.release
    )


def abandon(lock: "RLock") -> int:
    """Release a lock as often as this thread holds it, if at all. Gives how often that was.

    Ctrl-C can land between taking a lock and the start of the block that would release it.
    """
    count = 0
    try:
        while True:
            lock.release()
            count += 1
    except RuntimeError:
        return count


def without_building(wait: Callable[[], Any]) -> Any:
    """Call something that may wait for another thread, which may need `building` before it can go on."""
    count = abandon(building)
    try:
        return wait()
    finally:
        for _ in range(count):
            building.acquire()
