"""The tutorial on Connect Four is followed step by step, and the reference's examples are run."""

import ast
import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tictactoe import load_game

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "examples" / "connect_four.py").read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / name).read_text(encoding="utf-8"), re.DOTALL)


def definitions(source):
    """Each statement as it is in the end: a class replaces an earlier one of its name."""
    return {getattr(each, "name", ast.dump(each)): ast.dump(each) for each in ast.parse(source).body}


def test_the_tutorial_builds_the_example(tmp_path):
    source, commands = "", 0
    for language, text in blocks("connect-four.md"):
        if language == "python":
            source += text
        elif language == "console":
            (tmp_path / "connect_four.py").write_text(source, encoding="utf-8")
            command, expected = text.removeprefix("$ python ").split("\n", 1)
            done = subprocess.run(
                [sys.executable, *shlex.split(command)], cwd=tmp_path, capture_output=True, text=True
            )
            printed, commands = done.stdout + done.stderr, commands + 1
            assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed
    assert commands == 4
    assert definitions(source) == definitions(EXAMPLE)


def test_the_python_example(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(str(ROOT / "docs" / "own-games.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_strategy_plays_level_1_by_the_public_search(tmp_path):
    [strategy] = [text for language, text in blocks("own-games.md") if language == "python"]
    (tmp_path / "game.py").write_text(EXAMPLE + strategy, encoding="utf-8")
    game = load_game(tmp_path / "game.py")
    move = game.choose([3, 3, 4], level=1)
    assert (move.rule, move.acts in ((2,), (5,)), game.choose([], level=0).rule) == (
        "strategy",
        True,
        "any act",
    )
