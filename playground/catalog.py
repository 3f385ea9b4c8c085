"""What the pages offer before Python has loaded: the examples, the exercises, and the help on each name."""

import re
from pathlib import Path
from typing import Any

import typelist
from typelist.tools.learn.exercises import YOUR_ANSWER, Exercise, exercises
from typelist.tools.prompt.reference import help_on

from .sources import ROOT, runs_in_browser
from .worker.program import GAME_NAMES

#: What a first visit shows. It is written for the playground, with bare numbers that no checker accepts.
FIRST_LOOK = Path(__file__).with_name("first_look.py.txt")


def catalog() -> dict[str, Any]:
    return {
        "examples": [
            {"file": file, "title": _title(text), "source": text} for file, text in examples().items()
        ],
        "exercises": [_exercise(exercise) for exercise in exercises()],
        "help": {name: help_on(name, getattr(typelist, name)) for name in typelist.__all__},
    }


def examples() -> dict[str, str]:
    """The text of each example that the browser can run, by its file's name. Games come first."""
    found = {path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/**/*.py"))}
    ordered = sorted(found, key=lambda file: not _is_game(found[file]))
    offered = {file: found[file] for file in ordered if runs_in_browser(found[file])}
    return {FIRST_LOOK.stem: FIRST_LOOK.read_text(encoding="utf-8"), **offered}


def game_files() -> dict[str, str]:
    return {file: source for file, source in examples().items() if _is_game(source)}


def _is_game(source: str) -> bool:
    return all(re.search(rf"^(class )?{name}\b", source, re.MULTILINE) for name in GAME_NAMES)


def _title(source: str) -> str:
    """The first clause of the docstring."""
    return re.split(r"[.,:](?:\s|$)|\n", source.partition("\n")[0].strip('"').replace("`", ""))[0]


def _exercise(exercise: Exercise) -> dict[str, str]:
    """The docstring is shown as prose, and the editor has the rest. `answer` is the end of the solution."""
    _, docstring, start = exercise.start.split('"""', 2)
    given, _, answer = exercise.solution.partition(YOUR_ANSWER)
    if given.endswith(" "):
        answer = given[given.rindex("\nclass ") + 1 :].rstrip(" ") + answer
    fields = {name: getattr(exercise, name) for name in ("name", "file", "chapter", "title", "hint")}
    statement = docstring.partition("\n\n")[2].rstrip()
    return {**fields, "statement": statement, "start": start.lstrip(), "answer": answer.strip()}
