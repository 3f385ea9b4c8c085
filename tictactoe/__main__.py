"""The two programs. Each handles Ctrl-C around its imports too, which take most of a short run."""

import gc
import sys

INTERRUPTED = 130  # 128 + the signal, as shells report it
#: Python's collector waits for this many new objects. Loading a game makes fewer, and next to no garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> int:
    """`python -m tictactoe`, and `tictactoe`."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from . import cli

        return cli.main()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    finally:
        gc.freeze()  # or Python would trace and free every template as it exits


def brain() -> None:
    """`pbrain-typelist`."""
    try:
        from .gomoku.brain import main as answer_manager
    except KeyboardInterrupt:
        return
    answer_manager()


if __name__ == "__main__":
    sys.exit(main())
