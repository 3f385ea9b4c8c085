"""Running a game's file, and reading its names as the `Rules` that the kit plays by."""

import inspect
import linecache
import os
import re
import sys
import traceback
from contextlib import redirect_stdout
from functools import lru_cache
from types import ModuleType, new_class
from typing import Any, Literal

from typelist import _1, _2, _3, _4, apply, empty_list, empty_type, evaluate, first, lambda_, outer, to_python

from ..inputs.errors import UNDECODED, InputError
from ..inputs.files import read_text
from ..kit.so_far import GameSoFar
from ..kit.values import call
from ..rules import checks, levels, turns

#: For each name: its parameters, and what it must give.
_NAMES = {
    "start": ([], "the first table"),
    "to_move": (["Table"], 'Literal["first"] or Literal["second"]'),
    "acts": (["Table"], "a list of integers, which is not empty while the game goes on"),
    "after": (["Table", "Act"], "the next table"),
    "verdict": (["Table"], 'Literal["first"], Literal["second"], Literal["draw"] or empty_type'),
    "cells": (["Table"], "a list of rows, each a list of strings"),
    "act_at": (["Table", "Cell"], "an integer or empty_type"),
    "score": (["Table"], "an integer"),
    "winning_lines": (["Table"], "a list of lines, each a list of integers"),
    "strategy": (["Seed", "Level", "Table"], "a legal act or empty_type"),
    "tables_per_act": ([], "a positive integer"),
}
_DEFAULTS: dict[str, Any] = {"act_at": _2, "score": 0, "winning_lines": empty_list, "strategy": empty_type}
#: Names that the page or the `.inl` files have for something else.
_RESERVED = ("classic", "quarto", "gomoku", "last", "level", "rand")


class Mistake(InputError):
    """A game's file cannot be loaded."""


class GameFile:
    """A game's name, its docstring, and its templates as functions whose results are checked."""

    def __init__(self, path: str, source: str) -> None:
        self.path, self.source = path, source
        self.name, self.file_name = _name_for(path), os.path.basename(path)
        self.module = self._run()
        title, _, about = (inspect.getdoc(self.module) or self.name).strip().partition("\n")
        self.title, self.about = title.strip(), about.strip()

        self.start = self._function("start")
        self.to_move = self._function("to_move", checks.is_player)
        self.acts = self._function("acts", checks.are_acts)
        self.after = self._function("after")
        self.verdict = self._function("verdict", checks.is_verdict)
        self.cells = self._function("cells", checks.are_rows)
        self.act_at = self._function("act_at", checks.is_any_act)
        self.winning_lines = self._function("winning_lines", checks.are_lines)
        rules = call(turns.game_rules, self.to_move, self.acts, self.after, self.verdict)
        strategy = self._function("strategy", call(checks.is_advice, rules, call(outer, _3), _1))
        score = self._function("score", checks.is_integer)
        playable = call(levels.playable, rules, score, strategy, self._tables_per_act())
        self.playable = new_class("rules", (playable,))  # the debugger shows this name, not the whole record
        self.reply_at = call(levels.reply, self.playable, _1, _2, _3, _4)
        self.acts_in = evaluate(lambda_[first[_2]])

    def reply(self, seed: int, level: int, game: GameSoFar) -> Any:
        return call(levels.reply, self.playable, seed, level, game.table, len(game.acts))

    def __reduce__(self) -> tuple[object, ...]:
        return loaded, (self.path, self.source)

    def _run(self) -> ModuleType:
        """What the file prints goes to standard error, since a worker answers on standard output."""
        module = sys.modules[f"<{self.name}>"] = ModuleType(f"<{self.name}>")
        module.__file__, folder = self.path, os.path.dirname(self.path)
        linecache.cache[self.path] = len(self.source), None, self.source.splitlines(True), self.path
        sys.path.append(folder)
        try:
            with redirect_stdout(sys.stderr):
                exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(module))
        except SyntaxError as error:
            raise self._mistake(f"SyntaxError: {error.msg}", error.lineno) from None
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self.path]
            raise self._mistake(f"{type(error).__name__}: {error}", *lines[-1:]) from None
        finally:
            sys.path.remove(folder)
        return module

    def _function(self, name: str, fits: object = None) -> Any:
        parameters, gives = _NAMES[name]
        spelled = f"{name}[{', '.join(parameters)}]" if parameters else name
        if not hasattr(self.module, name):
            if name not in _DEFAULTS:
                raise self._mistake(f"{spelled} is not defined: it must give {gives}")
            return evaluate(call(lambda_, _DEFAULTS[name]))
        defined, arguments = getattr(self.module, name), (_1, _2, _3)[: len(parameters)]
        try:
            if not parameters:
                return evaluate(call(apply, _1, defined))  # as an argument, it is checked for slips
            result = call(defined, *arguments)
        except TypeError as error:
            cause = str(error) if not parameters else f"expected a template {spelled} that gives {gives}"
            raise self._mistake(cause, self._line_of(name)) from None
        if fits is not None:
            complaint = call(Literal, f"{self._place(self._line_of(name))}: {spelled} must give {gives}")
            result = call(checks.checked, result, fits, complaint, arguments[parameters.index("Table")])
        return evaluate(call(lambda_, result))

    def _tables_per_act(self) -> int:
        if not hasattr(self.module, "tables_per_act"):
            return int(to_python(call(levels.usual_work, call(apply, self.cells, self.start))))
        if type(work := to_python(self._function("tables_per_act"))) is not int or work < 1:
            raise self._mistake("tables_per_act must be a positive integer", self._line_of("tables_per_act"))
        return work

    def _line_of(self, name: str) -> int | None:
        """The last line at the file's top level that defines or imports the name."""
        defining = rf"(class +|type +|def +|from .*\b){name}\b|{name} *[:=]"
        lines = enumerate(self.source.split("\n"), 1)
        return max((number for number, line in lines if re.match(defining, line)), default=None)

    def _place(self, line: int | None) -> str:
        return f"{self.file_name}, line {line}" if line else self.file_name

    def _mistake(self, cause: str, line: int | None = None) -> Mistake:
        return Mistake(self._place(line), cause)


def _name_for(path: str) -> str:
    """The game's name in routes, links and the browser's storage."""
    stem = os.path.splitext(os.path.basename(path))[0].lower()
    name = re.sub(r"[^a-z0-9]", lambda other: "_" if other[0].isascii() else f"{ord(other[0]):x}", stem)
    return f"my_{name}" if name in _RESERVED else name


@lru_cache(maxsize=16)
def loaded(path: str, source: str) -> GameFile:
    """A text is run only once."""
    return GameFile(path, source)


def read_game(path: str | os.PathLike[str]) -> GameFile:
    if (source := read_text(os.fspath(path))) is None:
        raise Mistake(os.fspath(path), "there is no such file")
    if UNDECODED in source:  # different marks would all be read as this one
        line = source.count("\n", 0, source.index(UNDECODED)) + 1
        raise Mistake(f"{os.fspath(path)}, line {line}", "the file is in another encoding: save it as UTF-8")
    return loaded(os.path.abspath(path), source)
