"""Syncing a module that a test writes."""

import textwrap
from pathlib import Path

import pytest

from tests.tools.conftest import cli  # noqa: F401 (a fixture)

PRELUDE = """\
from typing import TYPE_CHECKING, Literal, TypedDict

from typelist import *


class User(TypedDict):
    id: int
    name: str


"""


@pytest.fixture
def write():
    def run(text, name="shop.py", prelude=PRELUDE):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(prelude + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return run


@pytest.fixture
def synced(cli, write):  # noqa: F811
    """The text after the prelude, once it is synced. A second run must find nothing to do."""

    def run(text, prelude=PRELUDE):
        path = write(text, prelude=prelude)
        assert cli("sync", str(path))[::2] == (0, "")
        assert cli("sync", "--check", str(path)) == (0, "", "")
        return path.read_text(encoding="utf-8").removeprefix(prelude)

    return run
