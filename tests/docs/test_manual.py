"""The examples of the manual are run, and its generated and tabulated parts are held to the library."""

import doctest
import io
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

import typelist
from typelist import tools
from typelist.tools.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def printed_by(arguments):
    screen = io.StringIO()
    with redirect_stdout(screen), redirect_stderr(screen):
        main(arguments)
    return screen.getvalue()


@pytest.mark.parametrize("name", ["tutorial.md", "tools.md", "evaluator.md", "../README.md"])
def test_python_examples(name):
    text = "\n".join(blocks(name, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "example"}, name, None, 0)
    report = []
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, out=report.append)
    assert results.attempted and not results.failed, "".join(report)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        pytest.param(command, expected, id=command[:40])
        for name in ("tutorial.md", "tools.md")
        for block in blocks(name, "console")
        for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
        if command != "python -m typelist"  # a session, which `test_the_tutorials_session` runs
    ],
)
def test_command_examples(command, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        sys, "stdin", io.StringIO("\n".join(re.findall(r"^\(debug\) (.*)", expected, re.MULTILINE)))
    )
    printed = printed_by(shlex.split(command.removeprefix("python -m typelist ")))
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(expected, printed, flags), printed


def test_prompt_example(monkeypatch):
    [transcript] = blocks("tools.md", "text")
    typed = re.findall(r"^(?:>>>|\.\.\.) ?(.*)", transcript, re.MULTILINE)
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(typed)))
    assert printed_by([]).splitlines() == re.findall(r"^(?!>>>|\.\.\.).+", transcript, re.MULTILINE)


def test_the_tutorials_session(monkeypatch):
    transcript = "".join(blocks("tutorial.md", "console")).partition("$ python -m typelist\n")[2]
    typed = re.findall(r"^(?:>>>|\.\.\.|\(debug\)) ?(.*)", transcript, re.MULTILINE)
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(typed)))
    assert "reverse step" in typed
    assert printed_by([]).splitlines() == re.findall(r"^(?!>>>|\.\.\.).+", transcript, re.MULTILINE)


def test_the_tutorial_can_be_pasted_into_python():
    """doctest is more lenient than Python's own prompt, which needs an empty line after each class."""
    text = "\n".join(blocks("tutorial.md", "pycon"))
    typed = "".join(re.findall(r"^(?:>>>|\.\.\.) ?(.*\n)", text, re.MULTILINE))
    command = [sys.executable, "-X", "utf8", "-q", "-i"]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=DOCS.parent)
    examples = doctest.DocTestParser().get_examples(text)
    assert done.stdout == "".join(example.want for example in examples if not example.exc_msg)
    errors = re.findall(r"[\w.]+Error: .*", done.stderr)
    assert errors == [example.exc_msg.splitlines()[0] for example in examples if example.exc_msg]


def test_the_tutorial_has_no_example_that_is_not_run():
    assert set(re.findall(r"```(\w+)", page("tutorial.md"))) == {"pycon", "console"}


def test_the_reference_is_current():
    is_current = printed_by(["reference"]) == page("reference.md")
    assert is_current, "run: python -m typelist reference > docs/reference.md"


def test_the_reference_has_every_public_name_once():
    assert sorted(re.findall(r'<a id="(\w+)">', page("reference.md"))) == sorted(
        typelist.__all__ + tools.__all__
    )


def test_the_table_of_names_leads_to_public_names():
    rows = [line.split(" | ") for line in page("names.md").splitlines() if line.startswith("| ")][1:]
    ours = {
        name for row in rows for name in re.findall(r"\b[a-z]\w+", " ".join(re.findall(r"`(.*?)`", row[2])))
    }
    assert len(ours) > 100 and ours <= set(typelist.__all__)
