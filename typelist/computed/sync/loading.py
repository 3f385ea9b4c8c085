"""Importing the user's files, so that sync writes the types that Python itself computes."""

from __future__ import annotations

import importlib
import sys
import traceback
from contextlib import chdir, redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Self

from ..hints.field_hints import annotation_hook
from .checker_names import marked_annotation
from .sync_error import SyncError


class Importer:
    """Imports each file under its own name, from the folder that holds its top package.

    Two folders may each have a `models.py`, so the modules of one are forgotten before the next is used.
    """

    def __enter__(self) -> Self:
        self._root: Path | None = None
        self._search_path = list(sys.path)
        self._earlier_modules = set(sys.modules)
        self._was_writing_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        self._hook = annotation_hook.set(marked_annotation)
        return self

    def __exit__(self, *error: object) -> None:
        self._leave_root()
        annotation_hook.reset(self._hook)
        sys.dont_write_bytecode = self._was_writing_no_bytecode

    def load(self, path: Path, import_depth: int) -> ModuleType:
        """The module in `path`, whose relative imports have up to `import_depth` dots."""
        path = path.resolve()
        root = _root_of(path, import_depth)
        if root != self._root:
            self._leave_root()
            self._root = root
            sys.path.insert(0, str(root))
            importlib.invalidate_caches()
        name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        try:
            # What it prints is no part of a diff, and the paths after this one may be relative.
            with redirect_stdout(sys.stderr), chdir(Path.cwd()):
                return _import(name, path)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            line = next((frame.lineno for frame in frames if frame.filename == str(path)), None)
            raise SyncError("cannot import it", line or 0) from error

    def _leave_root(self) -> None:
        if self._root is None:
            return
        for name in sys.modules.keys() - self._earlier_modules:
            top = self._root / name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or top)  # a namespace package has none
            is_in_root = file.exists() and (file.is_relative_to(top) or file == top.with_suffix(".py"))
            if is_in_root and top.name != "typelist":
                del sys.modules[name]
        sys.path[:] = self._search_path


def _root_of(path: Path, import_depth: int) -> Path:
    """The folder above its packages. A relative import shows a package that has no `__init__.py`."""
    root = path.parents[min(import_depth, len(path.parents) - 1)]
    while (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    return root


def _import(name: str, path: Path) -> ModuleType:
    if "." not in path.stem:
        module = importlib.import_module(name)
        if Path(getattr(module, "__file__", None) or "").resolve() == path:
            return module
    # No import statement reaches a script called `types.py` or `api.v2.py`.
    spec = spec_from_file_location(f"<{path.parent.name}/{path.stem}>".replace(".", "_"), path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
