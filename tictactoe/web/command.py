"""The command that starts the move server."""

import argparse
import os
from collections.abc import Callable

from ..extras import require
from ..terminal.options import Commands

_MOST_DEFAULT_WORKERS = 4


def add_serve(commands: Commands) -> None:
    serve = commands.add("serve", _serve, "start the move server, and a page to play the games")

    def add(flag: str, kind: Callable[[str], object], default: object, about: str) -> None:
        serve.add_argument(flag, type=kind, default=default, help=f"{about} (default: %(default)s)")

    workers = min(os.cpu_count() or 1, _MOST_DEFAULT_WORKERS)
    add("--host", str, "127.0.0.1", "the address to listen on")
    add("--port", _between(0, 65535), 8000, "the port to listen on; 0 takes any free one")
    add("--workers", _between(1, 256), workers, "processes that search for moves")
    add("--queue", _between(0, 10_000), 32, "requests that may wait for a worker; more get a 503")
    add("--deadline", _between(1, 3600), 20, "seconds that one search may take")


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, got {text!r}")

    return parse


def _serve(options: argparse.Namespace) -> None:
    require("web")
    from .serving import serve

    serve(options.host, options.port, options.workers, options.queue, options.deadline)
