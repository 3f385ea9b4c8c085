"""Running the command line and the prompt inside the test's own process."""

import io
import sys
from typing import NamedTuple

import pytest

from typelist.tools.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        try:
            status = main(arguments)
        except SystemExit as exit:
            status = exit.code
        return Done(status, *capsys.readouterr())

    return run
