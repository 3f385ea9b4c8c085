"""The entry point: run a command, and turn each way that it can end into an exit status."""

import gc
import os
import sys
from types import ModuleType

from .inl import InputError

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130  # 128 + the signal, as shells report it
PIPE_CLOSED = 141


def main() -> int:
    try:
        try:
            _run(sys.argv[1:])
        finally:
            print(end="", flush=True)  # so that a failed write is handled here, not at exit
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"tictactoe: {error}", file=sys.stderr)
        return FAILED
    return 0


def _run(arguments: list[str]) -> None:
    if arguments:
        from .commands import run

        run(arguments)
    else:  # argparse takes longer to load than a move takes to compute
        _print_one_move()


def _print_one_move() -> None:
    """The process is about to end, so looking for garbage, now or as it exits, is wasted time."""
    gc.disable()
    _defer(f"{__package__}.classic.rules.perfect")  # only level 3 reads it
    try:
        from .classic import move
    finally:
        gc.freeze()
        gc.enable()
    move.main()


def _defer(name: str) -> None:
    """Put off a module's import until something is read from it.

    `importlib.util.LazyLoader` takes longer to import than this would save.
    """
    placeholder = ModuleType(name)

    def load(attribute: str) -> object:
        if sys.modules[name] is placeholder:
            del sys.modules[name]
        return getattr(__import__(name, fromlist=[attribute]), attribute)

    vars(placeholder)["__getattr__"] = load
    sys.modules.setdefault(name, placeholder)


def _discard_output() -> None:
    """Python flushes standard output again as it exits, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
