"""What a result depends on besides the code: the limits in mypy's config file, and typelist itself."""

import configparser
import hashlib
import tomllib
from pathlib import Path
from typing import Any

from mypy.errors import CompileError

#: Far fewer steps than at run time, since an editor may be waiting for a runaway to be reported.
DEFAULT_LIMITS: dict[str, float] = {"steps": 1_000_000, "seconds": 20, "memory": 1_000_000_000}


def read_limits(config_file: str | None) -> dict[str, float]:
    """The defaults, changed by `[tool.typelist]` in a TOML file or `[typelist]` in any other."""
    limits = dict(DEFAULT_LIMITS)
    for name, written in _section(config_file).items() if config_file else ():
        if name not in limits:
            problem = f"has no setting {name!r}; expected steps, seconds or memory"
        elif (limit := _number(written)) is None:
            problem = f"expected a positive number for {name}, got {written!r}"
        else:
            limits[name] = limit
            continue
        raise CompileError([f"{config_file}: error: typelist {problem}"])
    return limits


def _section(config_file: str) -> dict[str, Any]:
    text = Path(config_file).read_text(encoding="utf-8")
    if config_file.lower().endswith(".toml"):
        return dict(tomllib.loads(text).get("tool", {}).get("typelist", {}))
    parser = configparser.RawConfigParser()
    parser.read_string(text)
    return dict(parser["typelist"]) if parser.has_section("typelist") else {}


def _number(written: object) -> float | None:
    try:
        number = float(str(written))
    except ValueError:
        return None
    if not number > 0:
        return None
    return int(number) if number.is_integer() else number


def library_fingerprint() -> str:
    """Changes with any source file of typelist. mypy itself watches only the plugin's entry file."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.parent.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()
