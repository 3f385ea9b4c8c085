"""The name by which written code can refer to an object, and the import that this may need."""

from __future__ import annotations

import builtins
import keyword
import os
import sys
import types
import typing
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, count
from types import ModuleType
from typing import Any

import typing_extensions

from .checker_names import Home, checker_home
from .computed_sites import Outline
from .sync_error import SyncError

#: The names that `typing` lacks in Python 3.11, the oldest on which the file may be checked.
NEWER_FORMS = ("ReadOnly",)


def is_plain_name(text: str) -> bool:
    """Whether a class body can declare it as it is. Python normalizes identifiers and mangles `__private`."""
    is_identifier = text.isidentifier() and not keyword.iskeyword(text)
    return is_identifier and unicodedata.is_normalized("NFKC", text) and not text.startswith("__")


class Names:
    """The global names of one file: the user's own, and those that the written forms add."""

    def __init__(self, module: ModuleType, outline: Outline) -> None:
        self._module, self._outline = module, outline
        self._globals = vars(module)
        self._taken = {*self._globals, *outline.bound_at, *vars(builtins)}
        self._added: dict[tuple[str, str], list[str]] = {}  # by module and name: what each is called here
        self._imports: list[tuple[str, str, str]] = []
        self._renamings: list[str] = []
        self._unfinished: set[str] = set()
        self.line = 0  # of the top-level statement that is being written
        self.hidden: Collection[str] = ()  # the names that the current class body shadows

    def is_defined(self, name: str) -> bool:
        """Whether it is bound above the current statement."""
        return name not in self._unfinished and self._outline.bound_at.get(name, 0) < self.line

    @contextmanager
    def defining(self, name: str) -> Iterator[None]:
        """Inside a class statement, its own name is not yet bound."""
        self._unfinished.add(name)
        yield
        self._unfinished.remove(name)

    def fresh(self, wanted: str) -> str:
        """A new name that the file does not use."""
        candidates = chain([wanted, f"_{wanted.lstrip('_')}"], (f"{wanted}{number}" for number in count(2)))
        name = next(name for name in candidates if name not in self._taken and name not in self.hidden)
        self._taken.add(name)
        return name

    def form(self, name: str) -> str:
        """A name from `typing`. The file's own import of it from `typing_extensions` serves too."""
        for module in typing, typing_extensions:
            if hasattr(module, name) and (known := self.known(module.__name__, name)):
                return known
        return self._import("typing_extensions" if name in NEWER_FORMS else "typing", name)

    def of(self, thing: Any) -> str:
        """A class, an alias, a `NewType` or a function."""
        if isinstance(thing, typing.TypeVar) and thing.__module__ == "typing" and thing is not typing.AnyStr:
            return thing.__name__  # it is declared in the brackets of the class statement
        module, path = _home_of(thing)
        first, dot, rest = path.partition(".")
        return self.at(module, first) + dot + rest

    def at(self, module: str, name: str) -> str:
        """The global `name` of a module."""
        return self.known(module, name) or self._import(module, name)

    def for_checkers(self, home: Home) -> str:
        """A name that checkers see differently from Python."""
        own = [name for name in self._outline.bound_at if checker_home(self._module, name) == home]
        names = [name for name in (*own, *self._added.get(home, ())) if name not in self.hidden]
        return names[0] if names else self._import(*home)

    def take_paragraphs(self) -> list[str]:
        """The statements that bind the names added since the last call, grouped as isort groups them."""
        standard: list[str] = []
        others: list[str] = []
        for module in sorted({module for module, _, _ in self._imports}):
            group = standard if module.partition(".")[0] in sys.stdlib_module_names else others
            group.append(f"from {self._path_to(module)} import {', '.join(sorted(self._clauses(module)))}\n")
        paragraphs = ["".join(lines) for lines in (standard, others, self._renamings) if lines]
        self._imports, self._renamings = [], []
        return paragraphs

    def _path_to(self, module: str) -> str:
        """Relative, if the file's own imports are. Its full name may then start above what sync can see."""
        here, there = (self._module.__package__ or "").split("."), module.split(".")
        shared = len(os.path.commonprefix([here, there]))
        if not shared or not self._outline.import_depth:
            return module
        return "." * (len(here) - shared + 1) + ".".join(there[shared:])

    def _clauses(self, module: str) -> Iterator[str]:
        for source, name, local in self._imports:
            if source == module:
                yield name if name == local else f"{name} as {local}"

    def known(self, module: str, name: str) -> str | None:
        usable = (each for each in self._spellings(module, name) if self._is_usable(each.partition(".")[0]))
        spellings = chain(usable, self._added.get((module, name), ()))
        return next((each for each in spellings if each.partition(".")[0] not in self.hidden), None)

    def _is_usable(self, name: str) -> bool:
        """Whether checkers see what Python does by this name, and see it imported before it is used."""
        is_late = name in self._outline.imported and not self.is_defined(name)
        is_different = checker_home(self._module, name)
        return not (is_late or is_different or name in self._outline.only_at_run_time)

    def _spellings(self, module: str, name: str) -> Iterator[str]:
        """The names by which the user's own code can refer to `module.name`."""
        thing = getattr(sys.modules[module], name)
        is_builtin = module == "builtins" and name not in self._globals and name not in self._outline.bound_at
        if is_builtin or (name in self._globals and self._globals[name] is thing):
            yield name
        imported = sorted(name for name in self._globals if name in self._outline.imported)
        yield from (local for local in imported if self._globals[local] is thing)
        yield from (f"{local}.{name}" for local in imported if self._globals[local] is sys.modules[module])

    def _import(self, module: str, name: str) -> str:
        local = self.fresh(name)
        self._added.setdefault((module, name), []).append(local)
        if module == self._module.__name__:  # a field of the same name hides it
            self._renamings.append(f'{local}: {self.form("TypeAlias")} = "{name}"\n')
        else:
            self._imports.append((module, name, local))
        return local


def _home_of(thing: Any) -> tuple[str, str]:
    """The most public module that has it, and its dotted path there."""
    path = getattr(thing, "__qualname__", None) or getattr(thing, "__name__", None) or ""
    own = getattr(thing, "__module__", None) or ""
    parts = own.split(".")
    packages = [".".join(parts[:length]) for length in range(1, len(parts))]
    exporting = [name for name in packages if path in getattr(sys.modules.get(name), "__all__", ())]
    for module in *exporting, own.lstrip("_"), own:  # `io` for `_io`
        if _at_path(sys.modules.get(module), path) is thing:
            return module, path
    for holder in sys.modules.get(own), types:  # it goes by another name, as `function` does
        for name, value in getattr(holder, "__dict__", {}).items():
            if value is thing and holder:
                return holder.__name__, name
    raise SyncError(f"no module has a name for {path or thing!r}; define it at the top level of one")


def _at_path(holder: object, path: str) -> object:
    for name in path.split("."):
        holder = getattr(holder, name, None)
    return holder
