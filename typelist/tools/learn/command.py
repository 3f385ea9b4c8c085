"""`python -m typelist learn`: the learner's folder, and what is printed about it."""

import json
import time
from argparse import Namespace
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from ..mistakes import Mistake, unknown
from ..workspace import starting_names
from .checking import Feedback, check, loaded, term_of
from .exercises import Exercise, exercises

SECONDS_BETWEEN_POLLS = 0.2


def learn(options: Namespace) -> bool:
    """Does what the options ask. Gives False if that was a check, and it failed."""
    is_in_course = any(Path(exercise.file).exists() for exercise in exercises())
    folder = Path(options.folder or ("." if is_in_course else "exercises")).expanduser()
    chosen = [_named(options.exercise)] if options.exercise else exercises()
    if options.action == "watch":
        _watch(folder, chosen)
    _add_missing(folder)
    if options.action == "progress":
        _show_progress(folder, chosen)
        return True
    exercise, feedback = _first_unsolved(folder, chosen)
    if options.action in ("hint", "solution") and (options.exercise or not feedback.is_solved):
        print(f"{folder / exercise.file}\n\n{getattr(exercise, options.action).rstrip()}")
        return True
    _show(folder, exercise, feedback, chosen)
    if options.action == "debug" and feedback.call:
        _debug(exercise, _text(folder, exercise), feedback.call)
    return feedback.is_solved


def _named(text: str) -> Exercise:
    """It takes `5`, `recursion`, `05_recursion`, or the path of that file."""
    for exercise in exercises():
        if Path(text).stem.zfill(2) in (exercise.name, *exercise.name.split("_", 1)):
            return exercise
    raise Mistake(unknown(text, [each.name for each in exercises()], "exercise") + " (see --progress)")


def _add_missing(folder: Path) -> None:
    added = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for exercise in exercises():
            with suppress(FileExistsError), open(folder / exercise.file, "x", encoding="utf-8") as file:
                file.write(exercise.start)
                added.append(exercise.file)
    except OSError as error:
        raise Mistake(f"cannot put the course in {folder}: {error.strerror}") from None
    if added:
        print(f"Put {added[0] if len(added) == 1 else f'{len(added)} exercises'} in {folder}\n")


def _text(folder: Path, exercise: Exercise) -> str:
    try:
        content = (folder / exercise.file).read_bytes()
    except OSError as error:
        raise Mistake(f"cannot read {folder / exercise.file}: {error.strerror}") from None
    return content.decode(json.detect_encoding(content), "replace")


def _first_unsolved(folder: Path, chosen: list[Exercise]) -> tuple[Exercise, Feedback]:
    """If all are solved, it gives the last."""
    for exercise in chosen:
        if not (feedback := check(exercise, _text(folder, exercise))).is_solved:
            break
    return exercise, feedback


def _show(folder: Path, exercise: Exercise, feedback: Feedback, chosen: list[Exercise]) -> None:
    if feedback.is_solved:
        print(
            f"{exercise.name} is solved." if len(chosen) == 1 else f"All {len(chosen)} exercises are solved."
        )
        return
    print(f"Exercise {exercises().index(exercise) + 1} of {len(exercises())}: {exercise.title}")
    print(f"{folder / exercise.file}{f':{feedback.line}' if feedback.line else ''}\n")
    for label in "output", "call", "expected", "got", "error":
        if text := getattr(feedback, label):
            print(f"  {label:10}" + text.rstrip().replace("\n", "\n" + " " * 12))
    print("\nEdit that file. To get help, add --hint, --debug or --solution.")


def _show_progress(folder: Path, chosen: list[Exercise]) -> None:
    solved = [exercise for exercise in chosen if check(exercise, _text(folder, exercise)).is_solved]
    for chapter, members in groupby(chosen, lambda exercise: exercise.chapter):
        print(chapter)
        for exercise in members:
            print(f"  [{'x' if exercise in solved else ' '}] {exercise.name:24}{exercise.title}")
    print(f"\n{len(solved)} of {len(chosen)} solved")


def _debug(exercise: Exercise, source: str, call: str) -> None:
    from ..debugger.shell import Shell  # only this needs rich

    names = {"__name__": "__main__"}
    with loaded(exercise, source, names):
        Shell(term_of(call, names), starting_names() | names).run()


def _watch(folder: Path, chosen: list[Exercise]) -> None:
    """Until Ctrl-C. An editor may remove a file while saving it, so a change must last for two polls."""
    checked, polled = None, _times_saved(folder)
    while True:
        before, polled = polled, _times_saved(folder)
        if checked != polled == before:
            _add_missing(folder)
            checked = _times_saved(folder)
            _show(folder, *_first_unsolved(folder, chosen), chosen)
            print("Watching for saves; Ctrl-C stops.\n", flush=True)
        time.sleep(SECONDS_BETWEEN_POLLS)


def _times_saved(folder: Path) -> dict[str, int]:
    times = {}
    for exercise in exercises():
        with suppress(OSError):
            times[exercise.name] = (folder / exercise.file).stat().st_mtime_ns
    return times
