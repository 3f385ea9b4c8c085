"""`python -m typelist`: a prompt, and the commands `eval`, `trace`, `profile` and `debug`."""

import sys

from .tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
