"""Worker processes behind a bounded queue. A question and its answer are a line of JSON each."""

import asyncio
import contextlib
import json
import logging
import os
import sys
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any

#: A worker stops its own search at the deadline. It is killed if it is still silent this much later.
GRACE_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 60.0
RESTART_PAUSE_SECONDS = 1.0
WORKER_COMMAND = (sys.executable, "-P", "-m", "tictactoe.web.worker")

_LONGEST_ANSWER_BYTES = 2**24
_log = logging.getLogger("uvicorn.error")


class Unavailable(Exception):
    """No worker could answer now. Asking again may succeed."""


class Overdue(Exception):
    """A worker passed a limit, which the message names: "seconds", "steps" or "memory"."""


@dataclass(frozen=True)
class _Job:
    question: dict[str, Any]
    answer: asyncio.Future[dict[str, Any]]

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class Pool:
    """`size` workers, for which at most `queue` questions wait. Use it inside `running()`."""

    def __init__(
        self, size: int, queue: int, deadline: float, command: Sequence[str] = WORKER_COMMAND
    ) -> None:
        self.deadline = deadline
        self.ready: set[int] = set()  # the process ids of the workers that have started up
        self.unanswered = 0
        self._size = size
        self._capacity = size + queue
        self._command = command
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keepers = [asyncio.create_task(self._keep_a_worker()) for _ in range(self._size)]
        try:
            yield
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.wait(keepers)

    async def ask(self, question: dict[str, Any]) -> dict[str, Any]:
        """A worker's answer. A question that is cancelled while it waits is never evaluated."""
        if self.unanswered >= self._capacity:
            raise Unavailable("the queue is full")
        job = _Job(question, asyncio.get_running_loop().create_future())
        self._jobs.put_nowait(job)
        self.unanswered += 1
        try:
            return await asyncio.wait_for(job.answer, LONGEST_WAIT_SECONDS + self.deadline)
        except TimeoutError:
            raise Unavailable("no worker came free") from None
        finally:
            self.unanswered -= 1

    async def _keep_a_worker(self) -> None:
        while True:
            try:
                async with self._worker() as process:
                    await self._feed(process)
                _log.warning("Replacing worker %d, which ended with %s", process.pid, process.returncode)
            except OSError as error:
                _log.error("A worker did not start: %s", error)
                await asyncio.sleep(RESTART_PAUSE_SECONDS)

    @contextlib.asynccontextmanager
    async def _worker(self) -> AsyncIterator[asyncio.subprocess.Process]:
        process = await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},  # this copy, installed or not
            limit=_LONGEST_ANSWER_BYTES,
            start_new_session=True,  # Ctrl-C is for the server, which then ends its workers
        )
        try:
            await _read(process)  # a worker's first line says that it is ready
            self.ready.add(process.pid)
            yield process
        finally:
            self.ready.discard(process.pid)
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _feed(self, process: asyncio.subprocess.Process) -> None:
        """Give the worker one job after another, until it dies or hangs."""
        while job := await self._next_job(process):
            if job.answer.done():
                continue
            try:
                async with asyncio.timeout(self.deadline + GRACE_SECONDS):
                    await _write(process, {**job.question, "deadline": self.deadline})
                    answer = await _read(process)
            except TimeoutError:
                return job.fail(Overdue("seconds"))
            except OSError:
                return job.fail(Unavailable("the worker stopped, and is being replaced"))
            if not job.answer.done():
                job.answer.set_result(answer)

    async def _next_job(self, process: asyncio.subprocess.Process) -> _Job | None:
        """None if the worker dies first: an idle one is replaced before anyone needs it."""
        job, death = asyncio.create_task(self._jobs.get()), asyncio.create_task(process.wait())
        try:
            await asyncio.wait([job, death], return_when=asyncio.FIRST_COMPLETED)
            return job.result() if job.done() else None
        finally:
            job.cancel()
            death.cancel()


async def _write(process: asyncio.subprocess.Process, message: dict[str, Any]) -> None:
    assert process.stdin is not None
    process.stdin.write(json.dumps(message).encode() + b"\n")
    await process.stdin.drain()


async def _read(process: asyncio.subprocess.Process) -> dict[str, Any]:
    assert process.stdout is not None
    line = await process.stdout.readline()
    if not line.endswith(b"\n"):
        raise ChildProcessError("it closed its output")
    message: dict[str, Any] = json.loads(line)
    return message
