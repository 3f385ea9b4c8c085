"""Worker processes behind a bounded queue. A question and its reply are a line of JSON each."""

import asyncio
import contextlib
import json
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Sequence
from typing import Any

from ..answers import overdue

#: A worker stops its own search at the deadline. It is killed if it is still silent this much later.
GRACE_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 60.0
RESTART_PAUSE_SECONDS = 1.0
WORKER_COMMAND = (sys.executable, "-P", "-m", "tictactoe.web.worker")

_LONGEST_REPLY_BYTES = 2**24
_log = logging.getLogger("uvicorn.error")


def failure(status: int, detail: str) -> dict[str, Any]:
    """A reply in a worker's format, for a question that no worker answered."""
    return {"status": status, "body": {"detail": detail}}


class Pool:
    """`size` workers, for which at most `queue` questions wait. Use it inside `running()`."""

    def __init__(
        self, size: int, queue: int, deadline: float, command: Sequence[str] = WORKER_COMMAND
    ) -> None:
        self.deadline = deadline
        self.ready: set[int] = set()  # the process ids of the workers that have started up
        self.unanswered = 0
        self._size, self._capacity, self._command = size, size + queue, command
        self._idle: asyncio.Queue[Process] = asyncio.Queue()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        supervisors = [asyncio.create_task(self._supervise()) for _ in range(self._size)]
        try:
            yield
        finally:
            for supervisor in supervisors:
                supervisor.cancel()
            await asyncio.wait(supervisors)

    async def ask(self, question: dict[str, Any]) -> dict[str, Any]:
        """A worker's reply. A question that is cancelled while it waits is never evaluated."""
        if self.unanswered >= self._capacity:
            return failure(503, "the queue is full")
        self.unanswered += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                while (worker := await self._idle.get()).returncode is not None:
                    pass  # this one died while it was idle
            # The reply is read even if the client leaves, so that the worker can be used again.
            return await asyncio.shield(self._exchange(worker, question))
        except TimeoutError:
            return failure(503, "no worker came free")
        finally:
            self.unanswered -= 1

    async def _exchange(self, worker: Process, question: dict[str, Any]) -> dict[str, Any]:
        assert worker.stdin is not None and worker.stdout is not None
        worker.stdin.write(json.dumps({**question, "deadline": self.deadline}).encode() + b"\n")
        try:
            async with asyncio.timeout(self.deadline + GRACE_SECONDS):
                reply: dict[str, Any] = json.loads(await worker.stdout.readline())
        except TimeoutError:
            reply = failure(504, overdue("seconds"))
        except ValueError:  # its output ended before a whole line
            reply = failure(503, "the worker stopped, and is being replaced")
        else:
            self._idle.put_nowait(worker)
            return reply
        await _kill(worker)
        return reply

    async def _supervise(self) -> None:
        """Keep one worker running: start another whenever it ends."""
        while True:
            try:
                _log.warning("Replacing a worker, which ended with %s", await self._run_worker())
            except OSError as error:
                _log.error("A worker did not start: %s", error)
                await asyncio.sleep(RESTART_PAUSE_SECONDS)

    async def _run_worker(self) -> int:
        worker = await asyncio.create_subprocess_exec(
            *self._command,
            stdin=PIPE,
            stdout=PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},  # this copy, installed or not
            limit=_LONGEST_REPLY_BYTES,
            start_new_session=True,  # Ctrl-C is for the server, which then ends its workers
        )
        try:
            if not (worker.stdout and await worker.stdout.readline()):  # its first line says that it is ready
                raise ChildProcessError("it closed its output")
            self.ready.add(worker.pid)
            self._idle.put_nowait(worker)
            return await worker.wait()
        finally:
            self.ready.discard(worker.pid)
            await _kill(worker)


async def _kill(worker: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
