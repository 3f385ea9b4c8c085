"""The limits in mypy's config file."""

import configparser
import tomllib
from pathlib import Path
from typing import Any

from mypy.errors import CompileError

#: Far fewer steps than at run time, since an editor may be waiting for a runaway to be reported.
DEFAULT_LIMITS: dict[str, float] = {"steps": 1_000_000}


def read_limits(config_file: str | None) -> dict[str, float]:
    """The defaults, changed by `[tool.typelist]` in a TOML file or `[typelist]` in any other."""
    limits = dict(DEFAULT_LIMITS)
    for name, written in _section(config_file).items() if config_file else ():
        error = f"{config_file}: error: typelist"
        if name not in ("steps", "seconds", "memory"):
            raise CompileError([f"{error} has no setting {name!r}; expected steps, seconds or memory"])
        try:
            limit = float(str(written))
        except ValueError:
            limit = 0.0
        if not limit > 0:
            raise CompileError([f"{error} expected a positive number for {name}, got {written!r}"])
        limits[name] = int(limit) if limit.is_integer() else limit
    return limits


def _section(config_file: str) -> dict[str, Any]:
    text = Path(config_file).read_text(encoding="utf-8")
    if config_file.lower().endswith(".toml"):
        return dict(tomllib.loads(text).get("tool", {}).get("typelist", {}))
    parser = configparser.RawConfigParser()
    parser.read_string(text)
    return dict(parser["typelist"]) if parser.has_section("typelist") else {}
