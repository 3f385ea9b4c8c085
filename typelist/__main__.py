"""`python -m typelist`: a prompt, and the commands `eval`, `trace` and `profile`."""

import sys

from .tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
