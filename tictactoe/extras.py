"""The packages that only some commands need."""

import os
import sys
from importlib.util import find_spec

_PACKAGES = {"mypy": ["mypy"], "web": ["fastapi", "uvicorn"]}


def require(extra: str) -> None:
    """Raise an error that says how to install the extra, if any of its packages is missing."""
    if missing := [name for name in _PACKAGES[extra] if find_spec(name) is None]:
        raise OSError(
            f"{' and '.join(missing)} {'are' if missing[1:] else 'is'} not installed."
            f" Install typelist's `{extra}` extra:"
            f' `{os.path.basename(sys.executable)} -m pip install ".[{extra}]"` in its checkout'
        )
