"""The Python files that the browser gets, and the licences of what the site includes."""

import re
import sys
from importlib.metadata import files as installed_files
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[1]
DEPENDENCIES = ("rich", "pygments", "typing_extensions")
PACKAGES = ("typelist", "tictactoe", *DEPENDENCIES)
#: Folders that no program in a browser can use. Of pygments' lexers, only Python's is needed.
LEFT_OUT = ("typelist/mypy/", "tictactoe/web/", "pygments/lexers/")
KEPT = ("pygments/lexers/__init__.py", "pygments/lexers/_mapping.py", "pygments/lexers/python.py")
SUFFIXES = (".py", ".md", ".html", ".css", ".js", ".txt", ".toml", ".json")
#: Parts of the standard library that Pyodide's npm package lacks.
NOT_IN_PYODIDE = {"ssl", "tkinter", "curses"}


def python_files() -> dict[str, str]:
    """The text of each file, by its path in site-packages."""
    files = {"playground/__init__.py": ""}
    for package in (*PACKAGES, "playground.worker"):
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is not installed"
        origin = Path(spec.origin)
        is_folder = spec.submodule_search_locations is not None
        top = origin.parents[package.count(".") + is_folder]
        for path in sorted(origin.parent.rglob("*")) if is_folder else [origin]:
            name = path.relative_to(top).as_posix()
            if path.suffix in SUFFIXES and (name in KEPT or not name.startswith(LEFT_OUT)):
                files[name] = path.read_text(encoding="utf-8")
    return files


def licences() -> str:
    """The notices that the others' code in the site must be distributed with."""
    notices = {
        "Pyodide": "Mozilla Public License 2.0, with CPython's licence: https://github.com/pyodide/pyodide"
    }
    for path in sorted(ROOT.glob("playground/node_modules/**/LICENSE")):
        notices[path.parent.as_posix().rpartition("node_modules/")[2]] = path.read_text(encoding="utf-8")
    for name in (*DEPENDENCIES, "sphinx", "furo"):
        found = [file for file in installed_files(name) or () if file.name.startswith(("LICENSE", "LICENCE"))]
        notices[name] = "\n".join(file.read_text(encoding="utf-8") for file in found)
    return "\n\n".join(f"== {name} ==\n\n{text}" for name, text in notices.items())


def runs_in_browser(source: str) -> bool:
    """Whether the browser has all that a program imports. `ast` would refuse a newer Python's syntax."""
    imported = set(re.findall(r"^\s*(?:from (?=\S+ import)|import )(\w+)", source, re.MULTILINE))
    return imported <= {*PACKAGES, *sys.stdlib_module_names} - NOT_IN_PYODIDE
