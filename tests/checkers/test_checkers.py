"""pyright, ty, pyrefly and mypy each accept the right uses of a synced type, and reject the wrong ones.

A wrong use, in `examples/` or in `corpus/`, is a line with `# type: ignore`. The checkers are given the
files without those comments, and must complain of exactly those lines.
"""

import runpy
import shutil
from functools import cache
from pathlib import Path

import pytest

from typelist.tools.cli import main

from .running import CHECKERS, ROOT, mypy_with_plugin

pytestmark = pytest.mark.slow

IGNORE = "# type: ignore"
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
CORPUS = sorted(Path(__file__).with_name("corpus").glob("*.py"))
#: Their results depend on a call, so only the plugin computes them.
NEED_THE_PLUGIN = {"injected_parameter.py", "select_columns.py", "sql_query.py", "typed_zip.py", "units.py"}


def lines_with(text, source):
    return {number for number, line in enumerate(source.splitlines(), 1) if text in line}


@pytest.fixture(scope="module")
def synced(tmp_path_factory):
    folder = tmp_path_factory.mktemp("synced")
    for path in EXAMPLES + CORPUS:
        shutil.copy(path, folder)
    assert main(["sync", *[str(folder / path.name) for path in CORPUS]]) == 0
    return folder


@pytest.fixture(scope="module")
def complaints_of(synced, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checked")
    for path in synced.glob("*.py"):
        (folder / path.name).write_bytes(path.read_bytes().replace(IGNORE.encode(), b"#"))
    for path in CORPUS:
        (folder / f"unsynced_{path.name}").write_bytes(path.read_bytes().replace(IGNORE.encode(), b"#"))
    return cache(lambda checker: checker(folder))


@pytest.mark.parametrize("name", [path.name for path in EXAMPLES + CORPUS])
@pytest.mark.parametrize("checker", CHECKERS)
def test_it_rejects_the_wrong_uses_and_no_others(synced, complaints_of, checker, name):
    source = (synced / name).read_text(encoding="utf-8")
    wrong = lines_with(IGNORE, source)
    complaints = {line: text for file, line, text in complaints_of(checker) if Path(file).name == name}
    if name in NEED_THE_PLUGIN and checker is not mypy_with_plugin:
        excused = wrong | lines_with("assert_type(", source)
        assert {line: text for line, text in complaints.items() if line not in excused} == {}
    else:
        assert {line: text for line, text in complaints.items() if line not in wrong} == {}
        assert [source.splitlines()[line - 1] for line in wrong - complaints.keys()] == []


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.name)
def test_the_plugin_gives_the_same_verdicts_without_sync(complaints_of, path):
    wrong = lines_with(IGNORE, path.read_text(encoding="utf-8"))
    name = f"unsynced_{path.name}"
    complaints = {
        line: text for file, line, text in complaints_of(mypy_with_plugin) if Path(file).name == name
    }
    assert {line: text for line, text in complaints.items() if line not in wrong} == {}
    assert wrong <= complaints.keys()


def test_every_example_shows_a_wrong_use():
    games = ["connect_four.py", "dots_and_boxes.py"]  # which compute no type for a checker
    assert [path.name for path in EXAMPLES if IGNORE not in path.read_text(encoding="utf-8")] == games


def test_no_file_is_stale(synced, capsys):
    assert (main(["sync", "--check", str(synced)]), *capsys.readouterr()) == (0, "", "")


@pytest.mark.parametrize("name", [path.name for path in CORPUS])
def test_a_synced_file_still_runs(synced, name, monkeypatch):
    monkeypatch.syspath_prepend(synced)
    assert runpy.run_path(str(synced / name))["__doc__"]
