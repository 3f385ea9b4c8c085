"""The Python that runs in the browser's worker, and what the build offers it. These need no browser."""

import doctest
import json
import re
import subprocess
import sys

import pytest

from playground import manual
from playground.catalog import catalog, examples, game_files
from playground.sources import ROOT
from playground.worker import tasks
from playground.worker.program import Program

IMPORTS = "from typelist import *; from typelist.variables import N\n"


@pytest.fixture(autouse=True)
def main_restored(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


def events(source, task="run", file="main.py"):
    sent = []
    result = tasks.perform(task, json.dumps({"file": file, "source": source}), sent.append)
    return [event for event in map(json.loads, sent) if event["kind"] != "at"], json.loads(result)


def shown(source):
    return [(event["kind"], event.get("line"), event.get("text")) for event in events(IMPORTS + source)[0]]


@pytest.mark.parametrize(
    ("statement", "value", "traced"),
    [
        ("reverse[[1, 2]]", "[2, 1]", "reverse[[1, 2]]"),
        ("name = inc[1]", "2", "inc[1]"),
        ("name: object = inc[1]", "2", "inc[1]"),
        ("class name(inc[1]):\n    'Two.'", "2", "inc[1]"),
        ("to_python(split[1, [1, 2]])", "([1], [2])", "split[1, [1, 2]]"),
        ("size = len(to_python(tail[[1, 2]]))", "1", "tail[[1, 2]]"),
        ("name = Eval[as_tuple[[int, str]]]", "tuple[int, str]", "as_tuple[[int, str]]"),
        ("inc[1].value", "2", "inc[1]"),
        ("[inc[1], 3]", "[2, 3]", "inc[1]"),
    ],
)
def test_a_result_has_its_value_and_its_trace(statement, value, traced):
    assert shown(statement) == [("value", 2, value)]
    [event], _ = events(IMPORTS + statement)
    page = Program("main.py", IMPORTS + statement).trace_page(event["statement"])
    assert traced in re.search("<title>(.*)</title>", page)[1]


def test_a_computed_record_shows_its_fields():
    [(_, _, text)] = shown("import typing\nclass U(typing.TypedDict):\n    id: int\nP = Eval[partial[U]]")
    assert "'id': NotRequired[int]" in text


def test_what_is_no_result_shows_nothing():
    assert (
        shown("class e: ...\nclass t(Template[N]):\n    type: N\ndouble = plus[N, N]\nsize = 3\nNone") == []
    )
    assert events('"""The docstring."""\n__doc__')[0][0]["text"] == "'The docstring.'"


@pytest.mark.parametrize("alias", ["times[_1, 2]", "one_of[1, 2]", "inc['later']"])
def test_an_alias_that_python_accepts_is_no_error(alias):
    assert [kind for kind, _, _ in shown(f"name = {alias}\nlater = inc[1]")] == ["note", "value"]


def test_an_error_ends_the_program_only_if_a_name_was_left_undefined():
    kinds = [(kind, line) for kind, line, _ in shown("head[[]]\ninc[1]\nclass a(head[[]]): ...\ninc[2]")]
    assert kinds == [("error", 2), ("value", 3), ("error", 4)]
    assert shown("import sys\nsys.exit()\ninc[1]") == []


@pytest.mark.parametrize(
    ("source", "line", "cause_line", "words"),
    [
        ("1\nsort[[1", 2, 2, "was never closed"),
        ("1\nreturn", 2, 2, "outside function"),
        ("\nsort[[1]]", 2, 2, "add: from typelist import sort"),
        (IMPORTS + "srot[[1]]", 2, 2, "did you mean 'sort'?"),
        ("def f():\n    1 / 0\nf()", 3, 2, "ZeroDivisionError"),
        (IMPORTS + "class t(Template[N]):\n    type: head[N]\nt[3]", 4, 2, "in t[3] at main.py:2"),
        ("import no_such_package", 1, 1, "the browser has only"),
    ],
)
def test_an_error_has_its_lines(source, line, cause_line, words):
    [error], _ = events(source)
    assert (error["kind"], error["line"], error["cause_line"]) == ("error", line, cause_line)
    assert words in error["text"]


@pytest.mark.parametrize("source", ["for _ in range(10_000): print(1)", "print('x' * 1_000_000)"])
def test_output_is_cut_short(source):
    printed = "".join(event["text"] for event in events(source)[0])
    assert len(printed) < 201_000 and printed.endswith("the rest is not shown\n")


def test_an_exercise_is_checked_and_its_expressions_are_shown():
    exercise = catalog()["exercises"][0]
    assert "empty_list" in exercise["statement"] and '"""' not in exercise["start"]
    assert not events(exercise["start"], "check", exercise["file"])[1]["is_solved"]
    solved = f"{exercise['start']}\n{exercise['answer']}\nboth[1, 2]"
    [value], feedback = events(solved, "check", exercise["file"])
    assert feedback["is_solved"] and value["text"] == "[1, 2]"


def test_the_examples_that_need_other_packages_are_not_offered():
    assert {"first_look.py", "units.py", "one_page_game.py"} < set(examples())
    assert not {"service.py", "routes.py"} & set(examples())
    assert {"connect_four.py", "dots_and_boxes.py"} <= set(game_files())
    assert events(examples()["connect_four.py"])[0][-1] == {"kind": "game"}


def test_each_example_of_the_tutorial_runs_by_itself():
    text = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    programs = [program for _, program, _ in manual.programs("tutorial.md", text)]
    errors = [
        event["text"] for program in programs for event in events(program)[0] if event["kind"] == "error"
    ]
    intended = [each.exc_msg for each in doctest.DocTestParser().get_examples(text) if each.exc_msg]
    assert len(programs) >= 15
    assert [error.splitlines()[0] for error in errors] == [
        message.splitlines()[0].partition(": ")[2] for message in intended
    ]


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "playground" / "package-lock.json").read_text())["packages"]
    assert all("integrity" in facts and "resolved" not in facts for name, facts in packages.items() if name)


def test_the_build_says_when_node_is_missing(tmp_path):
    command = [sys.executable, "-m", "playground"]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("error: the site needs Node.js")
