"""Ways to compute a result other than importing it: into `generated/`, in a new process, or with mypy."""

import os

#: Where `tictactoe` and `typelist` are imported from, so that a new process needs no install.
IMPORT_ROOT = os.path.realpath(os.path.join(__file__, "..", "..", ".."))
