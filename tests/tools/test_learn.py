"""The course, its checker, and `python -m typelist learn`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import typelist
from typelist.tools.learn import command
from typelist.tools.learn.checking import Feedback, check, trace_page
from typelist.tools.learn.exercises import exercises

ROOT = Path(__file__).parents[2]
CONS, CALLS, ERRORS, SIZE = (exercises()[number - 1] for number in (1, 2, 8, 11))
SIZE_HEADER = """\
from __future__ import annotations
from typelist import Specialization, Template, Where, _, apply, case_, empty_list, inc, match_, type_list
from typelist.variables import L, Tail
class size(Template[L], Where[Tail]):
"""

each_exercise = pytest.mark.parametrize("exercise", exercises(), ids=lambda exercise: exercise.name)


def size(body):
    """An answer to exercise 11, whose body starts on line 5."""
    return f"{SIZE_HEADER}    {body}\n"


# The course


def test_the_exercises_are_numbered_in_order():
    assert [int(exercise.name[:2]) for exercise in exercises()] == list(range(1, 41))


@each_exercise
def test_an_exercise_runs_but_fails_as_given_and_passes_with_its_solution(exercise):
    given = check(exercise, exercise.start)
    assert not given.is_solved and given.line is None
    assert check(exercise, exercise.solution) == Feedback(is_solved=True)


@each_exercise
def test_a_check_needs_more_than_the_statement_shows(exercise):
    shown = [call for call, _ in exercise.checks if f"    {call} ->" in exercise.start]
    assert 0 < len(shown) < len(exercise.checks)
    assert len({result for _, result in exercise.checks}) > 1
    assert exercise.hint not in exercise.solution
    assert set(exercise.without) <= set(typelist.__all__)


# The checker


def test_a_wrong_result_gives_the_call_and_both_results():
    assert check(SIZE, size("type: 3")) == Feedback(False, "size[[]]", "0", got="3")


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (size("type: inc[L"), 5, "SyntaxError: '[' was never closed"),
        (size("type: inc[\n    incc[L]]"), 6, "unknown name 'incc'; did you mean 'inc'?"),
        (size("type: dec[L]"), 5, "dec is not imported; add it to `from typelist import ...`"),
        (size("type: Head"), 5, "`from typelist.variables import ...`"),
        (size("type: match_[L,\n case_[empty_list, 0],\n case_[_, inc[L]]]"), 7, "inc: expected an integer"),
        (size("type = size[L]"), 5, "write `type:` with a colon"),
        (size("type: size[L]"), 4, "needs the result of itself"),
        (size("type: inc[size[type_list[int, L]]]"), 4, "no result within 50,000 steps"),
        ("\nwhile True: pass", 2, "runaway"),
        ("import sys\nsys.exit(0)", 2, "exits before it can be checked"),
        ("def f():\n    1 / 0\nf()", 2, "ZeroDivisionError"),
        (SIZE.solution.replace("size", "count_items"), None, "the checks use size"),
        ("def size(items): ...", None, "cannot call size[[int, str, int]]"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else None,
)
def test_an_error_is_one_line_with_its_place(source, line, words):
    feedback = check(SIZE, source)
    assert (feedback.is_solved, feedback.line) == (False, line)
    assert words in feedback.error and "\n" not in feedback.error


@pytest.mark.parametrize(
    "source",
    [
        size("type: length[L]") + "from typelist import length",
        size("type: apply[other, L]") + "from typelist import length as other",
        "from typelist import length as size",
    ],
    ids=["called", "passed", "renamed"],
)
def test_calling_the_operation_that_is_to_be_written_does_not_count(source):
    assert "without length" in check(SIZE, source).error


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        (1, "list_of[A, B]"),
        (1, "type_list_n[A, B]"),
        (1, "[A, B]"),
        (1, "type_list[A, [B]]"),
        (2, "type_at[2, L]"),
        (5, "reverse[tail[iota[inc[N]]]]"),
        (10, "if_[length[L], head[L], D]"),
        (12, "merge[L, M]"),
        (13, "merge[reverse[L], R]"),
        (14, "erase[index_of[T, L], L]"),
        (15, "zip_[take[length[M], L], M]"),
        (18, "transform[L, F]"),
        (20, "accumulate[L, S, F]"),
        (23, "sort[L]"),
    ],
)
def test_no_exercise_is_solved_by_the_operation_that_it_teaches(number, answer):
    exercise = exercises()[number - 1]
    source = exercise.start.removesuffix("...\n") + answer + "\nfrom typelist import *"
    assert "this exercise is to do it without" in check(exercise, source).error


def test_an_error_deep_in_a_recursion_names_the_call_that_failed():
    error = check(SIZE, size("type: match_[L, case_[type_list[_, Tail], inc[size[Tail]]]]")).error
    assert error == "size: no case fits []; expected type_list[_, Tail], in size[[]]"
    assert check(SIZE, size("type: L + 1")).error.endswith("write plus[A, B]")


def test_an_expected_error_must_be_raised_with_its_message():
    start = ERRORS.start.removesuffix("...\n")
    assert check(ERRORS, start + "divides[N, 2]").got == "3"
    assert check(ERRORS, ERRORS.solution.replace('"expected an even number"', '"odd"')).error == "half: odd"


def test_a_helper_may_have_the_name_of_an_operation_that_the_checks_use():
    assert check(SIZE, SIZE.solution + "class iota: ...").is_solved


def test_no_definition_outlives_its_check():
    special = "from typelist import iota\nclass none(Specialization[iota[300]]):\n    type: empty_list\n"
    source = size("type: match_[L, case_[empty_list, 0], case_[type_list[_, Tail], inc[size[Tail]]]]")
    for _ in range(2):
        assert check(SIZE, source + special).got == "0"
        assert check(SIZE, source).is_solved
        assert "the checks use size" in check(SIZE, "").error


def test_what_a_file_prints_is_kept_and_cut(capsys):
    assert check(SIZE, SIZE.solution + "print('hello')").output == "hello\n"
    assert len(check(SIZE, "while True: print('again')").output) == 2000
    assert capsys.readouterr().out == ""


def test_the_failing_call_can_be_traced_with_its_source():
    source = size("type: inc[L]  # my own words")
    assert "my own words" in trace_page(SIZE, source, check(SIZE, source).call)


# The command


@pytest.fixture
def folder(cli, tmp_path):
    cli("learn")
    return tmp_path / "exercises"


def test_the_manuals_example_runs_with_nothing_installed(tmp_path):
    learn = [sys.executable, "-S", "-m", "typelist", "learn"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(learn, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert f"learn\n{done.stdout}```" in (ROOT / "docs/learn.md").read_text(encoding="utf-8")


def test_the_whole_course(cli, folder):
    for exercise in exercises():
        (folder / exercise.file).write_text(exercise.solution)
    assert cli("learn") == (0, "All 40 exercises are solved.\n", "")
    assert cli("learn", "--hint").out == "All 40 exercises are solved.\n"
    assert cli("learn", "--solution", "--exercise", "11").out.endswith(SIZE.solution)


def test_work_is_never_overwritten_and_a_deleted_exercise_comes_back(cli, folder):
    (folder / CONS.file).write_text("mine = (")
    (folder / CALLS.file).unlink()
    assert cli("learn", "--solution").out.endswith(CONS.solution)
    assert (folder / CONS.file).read_text() == "mine = ("
    assert (folder / CALLS.file).read_text() == CALLS.start
    assert f"exercises/{CONS.file}:1\n\n  error     SyntaxError" in cli("learn").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_save_it(cli, folder, encoding):
    (folder / CONS.file).write_text(CONS.solution + "# voilà\n", encoding=encoding, newline="\r\n")
    assert cli("learn").out.startswith("Exercise 2 of 40")


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(cli, folder):
    for text, status in (CONS.solution, 0), (CONS.solution.replace("list[B,", "list[A,"), 1):
        (folder / CONS.file).write_text(text)
        os.utime(folder / CONS.file, (0, 0))
        assert cli("learn", "--exercise", "1").status == status


def test_hint_and_progress(cli, folder):
    (folder / CONS.file).write_text(CONS.solution)
    assert CALLS.hint in cli("learn", "--hint").out
    progress = cli("learn", "--progress").out
    assert "[x] 01_cons_cell" in progress and "[ ] 02_calls" in progress and "1 of 40 solved" in progress


@pytest.mark.parametrize("name", ["2", "02", "calls", "02_calls", "exercises/02_calls.py"])
def test_choosing_an_exercise(cli, folder, name):
    assert cli("learn", "--exercise", name).out.startswith("Exercise 2 of 40")


def test_inside_the_folder_no_second_course_is_made(cli, folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert cli("learn").out.startswith("Exercise 1 of 40")
    assert not (folder / "exercises").exists()


def test_bad_arguments(cli, folder):
    assert "did you mean '05_recursion'?" in cli("learn", "--exercise", "recursoin").err
    assert "cannot put the course in" in cli("learn", f"exercises/{CONS.file}").err
    (folder / CONS.file).unlink()
    (folder / CONS.file).mkdir()
    assert "cannot read" in cli("learn").err


def test_the_debugger_opens_on_the_failing_call(cli, folder):
    (folder / SIZE.file).write_text(size("type: inc[2]"))
    out = cli("learn", "--exercise", "11", "--debug", typed="step\nlist\n").out
    assert "size[[]]" in out.partition("--solution.")[2] and "type: inc[2]" in out


def test_watching_checks_each_save_and_waits_for_an_editor_that_renames(cli, folder, monkeypatch):
    file = folder / CONS.file

    def editor():
        yield
        file.rename(folder / "backup")
        yield
        with file.open("x") as saved:
            saved.write(CONS.solution)
        yield from range(3)
        raise KeyboardInterrupt

    steps = editor()
    monkeypatch.setattr(command.time, "sleep", lambda seconds: next(steps))
    done = cli("learn", "--watch")
    assert done.status == 130
    assert [line[:10] for line in done.out.splitlines() if " of 40" in line] == ["Exercise 1", "Exercise 2"]
