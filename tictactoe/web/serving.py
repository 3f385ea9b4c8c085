"""Running the server on a socket."""

import socket

import uvicorn

from .app import create_app
from .pool import Pool

#: How long requests in progress may go on after Ctrl-C.
SHUTDOWN_SECONDS = 3
#: Replays take milliseconds, so many can wait.
REPLAY_QUEUE = 256


def serve(host: str, port: int, workers: int, queue: int, deadline: float) -> None:
    """Print the page's address, and serve until Ctrl-C or SIGTERM."""
    app = create_app(searchers=Pool(workers, queue, deadline), referee=Pool(1, REPLAY_QUEUE, deadline))
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=SHUTDOWN_SECONDS)
    with _listen(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        print(f"Play at http://{name}:{listener.getsockname()[1]}/ (Ctrl-C stops the server)", flush=True)
        uvicorn.Server(config).run([listener])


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
