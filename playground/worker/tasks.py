"""What the page can ask of a worker. Importing this module prepares the snapshot that workers start from."""

import io
import json
import random
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import typelist
from tictactoe.answers import answer
from tictactoe.games import GAMES
from typelist.tools.learn import checking
from typelist.tools.learn.exercises import Exercise, exercises

from .program import Event, Program

Post = Callable[[Event], None]

#: Longer than the server allows, since a phone may be several times slower.
SEARCH_SECONDS = 60
#: What one run may print. A loop that prints would otherwise fill the page's memory.
MOST_WRITES, MOST_CHARACTERS = 4000, 200_000


class Output(io.TextIOBase):
    """Sends what is printed to the page at once, so that Stop loses none of it."""

    def __init__(self, post: Post) -> None:
        self.post = post
        self.writes = self.characters = 0
        self.is_full = False

    def write(self, text: str) -> int:
        if not self.is_full:
            kept = text[: MOST_CHARACTERS - self.characters]
            self.writes, self.characters = self.writes + 1, self.characters + len(text)
            self.is_full = self.writes > MOST_WRITES or self.characters > MOST_CHARACTERS
            self.post({"kind": "output", "text": kept + "\n... the rest is not shown\n" * self.is_full})
        return len(text)


def run(post: Post, file: str, source: str) -> None:
    output = Output(post)
    with redirect_stdout(output), redirect_stderr(output):
        for event in Program(file, source).run():
            post(event)


def trace(post: Post, file: str, source: str, statement: int) -> str:
    with redirect_stdout(Output(lambda event: None)):
        return Program(file, source).trace_page(statement)


def check(post: Post, file: str, source: str) -> dict[str, Any]:
    """A file that loads is then run as any program, so that a learner can try expressions in it."""
    feedback = checking.check(_exercise(file), source)
    if feedback.is_solved or feedback.call:
        run(post, file, source)
    elif feedback.output:
        Output(post).write(feedback.output)
    return feedback._asdict()


def trace_check(post: Post, file: str, source: str, call: str) -> str:
    return checking.trace_page(_exercise(file), source, call)


def _exercise(file: str) -> Exercise:
    return next(exercise for exercise in exercises() if exercise.file == file)


def play(post: Post, route: str, request: dict[str, Any], files: dict[str, str]) -> dict[str, Any]:
    status, body = answer(route, request, files, SEARCH_SECONDS)
    return {"status": status, "answer": body}


TASKS: dict[str, Callable[..., object]] = {
    task.__name__: task for task in (run, trace, check, trace_check, play)
}


def perform(task: str, arguments: str, send: Callable[[str], None]) -> str:
    """The arguments, the events that go to `send`, and the result are JSON."""
    random.seed()  # every worker starts from the same snapshot
    return json.dumps(TASKS[task](lambda event: send(json.dumps(event)), **json.loads(arguments)))


def import_everything() -> None:
    """Load what is otherwise imported at its first use, so that no run waits for it."""
    for name in typelist.__all__:
        getattr(typelist, name)
    exercises()
    for game in GAMES.values():
        game.load().routes()
    for module in ("typelist.tools.tracing.page", "typelist.tools.tracing.terminal", "dataclasses"):
        __import__(module)
