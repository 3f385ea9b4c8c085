"""The lock that guards the tables of terms."""

import os
from contextlib import suppress
from threading import RLock

#: Held to build terms outside an evaluation, and to remove terms from their tables.
building = RLock()

if hasattr(os, "register_at_fork"):  # so that a forked child never finds a table half changed
    os.register_at_fork(
        before=building.acquire, after_in_parent=building.release, after_in_child=building.release
    )


def abandon(lock: "RLock") -> None:
    """Release a lock as often as this thread holds it, if at all.

    Ctrl-C can land between taking a lock and the start of the block that would release it.
    """
    with suppress(RuntimeError):
        while True:
            lock.release()
