"""Reading the course. docs/learn.md describes the file of an exercise."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

YOUR_ANSWER = "# Your answer:\n"
_CHECK = re.compile(r"^ {4}(\S.*?) +-> +(.+)$", re.MULTILINE)


class Exercise(NamedTuple):
    name: str  # such as "01_cons_cell"
    chapter: str
    title: str
    start: str  # the file that the learner gets; its docstring is the statement
    hint: str
    solution: str  # the same file, solved
    checks: list[tuple[str, str]]  # each call with its result, as text; the statement's own come first
    without: list[str]  # the library's operations that an answer may not call

    @property
    def file(self) -> str:
        return f"{self.name}.py"


@cache
def exercises() -> list[Exercise]:
    """The whole course, in order."""
    chapters = (files(__package__) / "course").iterdir()
    found = [
        _exercise(chapter.name, file.name, file.read_text(encoding="utf-8"))
        for chapter in chapters
        if chapter.is_dir()
        for file in chapter.iterdir()
        if re.fullmatch(r"\d\d_\w+\.py", file.name)
    ]
    return sorted(found)


def _exercise(folder: str, file: str, text: str) -> Exercise:
    solution = text[: text.index("\n\nHINT = ")]
    facts: dict[str, Any] = {}
    exec(text.removeprefix(solution), facts)
    given = solution[: solution.index(YOUR_ANSWER)]
    blank = "    type: ...\n" if given.endswith(" ") else ""  # an answer at the margin is whole classes
    return Exercise(
        name=file.removesuffix(".py"),
        chapter=folder.partition("_")[2].replace("_", " ").capitalize(),
        title=text.splitlines()[0].strip('".'),
        start=given + YOUR_ANSWER + blank,
        hint=facts["HINT"],
        solution=solution,
        checks=_CHECK.findall(given + facts["CHECKS"]),
        without=facts.get("WITHOUT", []),
    )
