"""Each file in programs/ runs, and passes `mypy --strict`.

`assert_type` holds mypy to a result. A line that must be an error has a `type: ignore`, which mypy reports if
it is not needed. The files whose names start with `_` are checked first, so that they are cached.
"""

from pathlib import Path

import pytest

SOURCES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parent / "programs").glob("*.py")}
NAMES = sorted(name for name in SOURCES if not name.startswith("_"))


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project(**{name: text for name, text in SOURCES.items() if name not in NAMES})
    assert project.check() == []
    project.write(**{name: SOURCES[name] for name in NAMES})
    return project


@pytest.fixture(scope="module")
def messages(project):
    return project.check()


@pytest.mark.parametrize("name", NAMES)
def test_mypy_accepts_it(messages, name):
    assert [message for message in messages if message.module == name] == []


def test_python_runs_them(project):
    done = project.run("-c", f"import {', '.join(NAMES)}")
    assert (done.returncode, done.stderr) == (0, "")
