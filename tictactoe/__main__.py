"""`python -m tictactoe`."""

import os
import sys

from .cli import main

if __name__ == "__main__":
    status = main()
    if sys.orig_argv[1:] == ["-m", "tictactoe"] and not sys.flags.inspect:
        # The process was started for this one move, and all is flushed. Taking the interpreter
        # apart would take about as long as the move did.
        os._exit(status)
    sys.exit(status)
