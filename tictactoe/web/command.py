"""The command that starts the move server."""

import os
from collections.abc import Mapping
from functools import partial

from ..inputs.files import flags
from ..inputs.integers import parse_between
from ..kit.options import Command, Flag

_WORKERS = min(os.cpu_count() or 1, 4)
_FLAGS = [
    Flag("--host", "the address to listen on", default="127.0.0.1"),
    Flag("--port", "the port to listen on; 0 takes any free one", partial(parse_between, 0, 65535), 8000),
    Flag("--workers", "processes that search for moves", partial(parse_between, 1, 256), _WORKERS),
    Flag("--queue", "requests that may wait; more get a 503", partial(parse_between, 0, 10_000), 32),
    Flag("--deadline", "seconds that one search may take", partial(parse_between, 1, 3600), 20),
]


def serve_command(files: Mapping[str, str]) -> Command:
    """`files` has the text of each game in one file, by its path."""
    return Command("start the move server, and a page to play the games", partial(_serve, files), _FLAGS)


def _serve(files: Mapping[str, str]) -> None:
    from .serving import serve

    serve(**{flag.key: flags[flag.key] for flag in _FLAGS}, files=files)
