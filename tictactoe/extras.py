"""The packages that only some commands need."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = {"mypy": ["mypy"], "web": ["fastapi", "uvicorn"]}


def require(extra: str) -> None:
    """Stop, and say how to install the extra, unless it is there."""
    if missing := [name for name in _PACKAGES[extra] if find_spec(name) is None]:
        raise OSError(
            f"{' and '.join(missing)} {'are' if missing[1:] else 'is'} not installed."
            f" Install typelist's `{extra}` extra:"
            f' `{Path(sys.executable).name} -m pip install ".[{extra}]"` in its checkout'
        )
