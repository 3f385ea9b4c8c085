"""Each file in programs/ runs, and passes `mypy --strict`.

`assert_type` holds mypy to a result. A line that must be an error has a `type: ignore`, which mypy reports if
it is not needed. The files whose names start with `_` are checked first, so that they are cached.
"""

from pathlib import Path

import pytest

from .project import CONFIG, Project

SOURCES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parent / "programs").glob("*.py")}
NAMES = sorted(name for name in SOURCES if not name.startswith("_"))
BESIDE_PYDANTIC = """
    from typing import Literal, assert_type
    from pydantic import BaseModel, Field
    from typelist import Eval, WithFields, keys_of, omit, partial
    class User(BaseModel):
        id: int
        name: str = Field(alias="login")
        friends: "list[Public]" = []
    class Public(WithFields[omit[User, Literal["id"]]], BaseModel, extra="forbid", frozen=True): ...
    class Patch(WithFields[partial[Public]], BaseModel): ...
    class Signed(Patch):
        by: str
    def use(key: Eval[keys_of[Signed]]) -> None:
        assert_type(key, Literal["name", "friends", "by"])
        assert_type(Public(login="Ada").friends, list[Public])
        assert_type(Signed(by="Ada").name, str | None)
        Public(login="Ada", id=1)  # type: ignore[call-arg]
        Public(login="Ada").name = "Grace"  # type: ignore[misc]
        Signed(by="Ada", login=None)  # type: ignore[arg-type]
"""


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


@pytest.mark.slow
@pytest.mark.parametrize("plugins", ["typelist.mypy, pydantic.mypy", "pydantic.mypy, typelist.mypy"])
def test_beside_the_plugin_of_pydantic(tmp_path, plugins):
    project = Project(tmp_path)
    project.write(main=BESIDE_PYDANTIC)
    project.configure(CONFIG.replace("typelist.mypy", plugins) + "[pydantic-mypy]\ninit_typed = True\n")
    assert project.check() == []


def test_python_runs_them(project):
    done = project.run("-c", f"import {', '.join(NAMES)}")
    assert (done.returncode, done.stderr) == (0, "")
