"""A real move server on a free loopback port, for the load benchmark and the tests."""

import contextlib
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass

import httpx

from ._processes import ROOT

START_SECONDS = 60


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[str]

    def client(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    def workers(self) -> dict[int, int]:
        """The resident bytes of each worker, by its process id."""
        table = subprocess.check_output(["ps", "-A", "-o", "ppid=", "-o", "pid=", "-o", "rss="], text=True)
        rows = [map(int, row.split()) for row in table.splitlines()]
        return {pid: kibibytes * 1024 for parent, pid, kibibytes in rows if parent == self.process.pid}

    def wait_until_healthy(self) -> None:
        give_up = time.monotonic() + START_SECONDS
        with self.client() as client:
            while client.get("/health").is_error:
                if time.monotonic() > give_up:
                    raise TimeoutError("the server's workers did not start")
                time.sleep(0.05)


@contextlib.contextmanager
def serving(*options: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "tictactoe", "serve", "--port", "0", *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://\S+", process.stdout.readline())
            if address is None:
                raise ChildProcessError("the server did not start")
            server = Server(address[0], process)
            server.wait_until_healthy()
            yield server
        finally:
            process.terminate()
