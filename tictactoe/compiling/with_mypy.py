"""mypy as the compiler: it checks a program that is never run, and the result is a type that it reveals."""

import ast
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import typelist

from ..inputs.settings import GENERATED
from .process import child_environment

CACHE_VARIABLE = "MYPY_CACHE_DIR"

_CONFIG = "[mypy]\nplugins = typelist.mypy\nstrict = True\n"


class Rejected(ChildProcessError):
    """mypy found errors. The message is what it printed."""


def prepare() -> None:
    """Check that mypy is installed, and choose a cache for this process and its children to share."""
    import_module("mypy")
    cache = os.environ.get(CACHE_VARIABLE) or os.path.join(GENERATED, "mypy")
    try:
        os.makedirs(cache, exist_ok=True)
    except OSError:
        cache = os.devnull
    os.environ[CACHE_VARIABLE] = os.path.abspath(cache) if os.access(cache, os.W_OK) else os.devnull


def check(modules: Mapping[str, str | bytes]) -> str:
    """What mypy prints for these modules, if it finds no error in them."""
    prepare()
    with tempfile.TemporaryDirectory(prefix="tictactoe-") as folder:
        Path(folder, "mypy.ini").write_text(_CONFIG, encoding="utf-8")
        # Each run has new paths, so mypy cannot take a changed file for the one in its cache.
        paths = [Path(folder, f"{name}.py") for name in modules]
        for path, source in zip(paths, modules.values(), strict=True):
            path.write_bytes(source.encode() if isinstance(source, str) else source)
        done = subprocess.run(
            [sys.executable, "-m", "mypy", "--no-error-summary", "--no-color-output", *paths],
            cwd=folder,
            env={name: value for name, value in child_environment().items() if name != "MYPYPATH"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    if done.returncode:
        raise Rejected(f"mypy failed with status {done.returncode}\n{done.stdout}{done.stderr}".strip())
    return done.stdout


def revealed(program: str, rules: ModuleType) -> Any:
    """The type that the program reveals, made of the names of `rules` and of the library."""
    printed = check({"position": program})
    found = re.search(r'Revealed type is "(.*)"', printed)
    try:
        return _type_of(ast.parse(found[1] if found else "", mode="eval").body, rules)
    except (SyntaxError, AttributeError, ValueError):
        raise ChildProcessError(f"mypy revealed no result\n{printed}".strip()) from None


def _type_of(written: ast.expr, rules: ModuleType) -> Any:
    match written:
        case ast.Subscript(value=generic, slice=arguments):
            return _type_of(generic, rules)[_type_of(arguments, rules)]
        case ast.Tuple(elts=items):
            return tuple([_type_of(item, rules) for item in items])
        case ast.Name(id="Literal"):
            return Literal
        case ast.Attribute(attr=name):  # mypy gives each class its full name
            return getattr(rules if name in rules.__all__ else typelist, name)
    return ast.literal_eval(written)
