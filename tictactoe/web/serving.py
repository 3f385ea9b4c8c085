"""Running the server on a socket."""

import asyncio
import errno
import logging
import socket
from collections.abc import Mapping
from types import FrameType
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from .app import create_app
from .pool import Pool

#: How long requests in progress may go on after Ctrl-C.
SHUTDOWN_SECONDS = 3
#: How long a client may take to send a whole request, or to read an answer.
STALL_SECONDS = 10
#: Replays take milliseconds, so many can wait.
REPLAY_QUEUE = 256


def serve(host: str, port: int, workers: int, queue: int, deadline: float, files: Mapping[str, str]) -> None:
    """Print the page's address, and serve until Ctrl-C or SIGTERM."""
    app = create_app(Pool(workers, queue, deadline), Pool(1, REPLAY_QUEUE, deadline), files)
    config = uvicorn.Config(app, log_level="warning", http=_Connection)
    with _listen(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        print(f"Play at http://{name}:{listener.getsockname()[1]}/ (Ctrl-C stops the server)", flush=True)
        _Server(config).run([listener])


class _Server(uvicorn.Server):
    _has_run_out_of_files = False

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(self._report)
        await super().startup(sockets)

    def _report(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Out of file descriptors, asyncio would log thousands of tracebacks a second.

        It also plans as many attempts to listen again, which fail if the server stops first.
        """
        if getattr(context.get("exception"), "errno", None) == errno.EMFILE:
            if not self._has_run_out_of_files:
                logging.getLogger("uvicorn.error").warning("Too many open files: new clients must wait")
            self._has_run_out_of_files = True
        elif not (self._has_run_out_of_files and self.should_exit):
            loop.default_exception_handler(context)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:  # on a second Ctrl-C, uvicorn would cancel its tasks and log each traceback
            super().handle_exit(sig, frame)


class _Connection(H11Protocol):
    """Drops a client that stalls. uvicorn's own timeout ends with the first byte of a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(STALL_SECONDS, self._drop_if_stalled)

    def on_response_complete(self) -> None:
        self._timer.cancel()
        self._timer = self.loop.call_later(STALL_SECONDS, self._drop_if_stalled)
        super().on_response_complete()

    def shutdown(self) -> None:
        super().shutdown()
        self.loop.call_later(SHUTDOWN_SECONDS, self.transport.abort)

    def _drop_if_stalled(self) -> None:
        is_answering = self.cycle and not (self.cycle.more_body or self.cycle.response_complete)
        if not is_answering or self.transport.get_write_buffer_size():
            self.transport.abort()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise OSError(
            f"cannot listen on {host}, port {port}: {error}; try another --host or --port"
        ) from None
    # Connections inherit this. Without it, each response waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
