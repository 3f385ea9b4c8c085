import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Folder:
    """A temporary folder in which Python runs as for a player who has installed nothing."""

    def __init__(self, path, bytecode):
        self.path = path
        self.environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": str(bytecode)}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def write(self, **inputs):
        for name, value in inputs.items():
            (self.path / f"{name}.inl").write_text(f"{value}\n", encoding="utf-8")

    def start(self, *arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        options = {"cwd": self.path, "env": self.environment, "encoding": "utf-8", **pipes, **options}
        return subprocess.Popen([sys.executable, "-S", *arguments], **options)

    def python(self, *arguments, answers="", **options):
        with self.start(*arguments, **options) as process:
            stdout, stderr = process.communicate(answers)
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def run(self, *arguments, **options):
        if {"explain", "match"} & set(arguments):  # only these commands need rich
            search_path = os.pathsep.join([str(ROOT), sysconfig.get_path("purelib")])
            options.setdefault("env", self.environment | {"PYTHONPATH": search_path})
        return self.python("-m", "tictactoe", *arguments, **options)

    def output(self, *arguments, **options):
        """What a command prints, when it succeeds without a complaint."""
        done = self.run(*arguments, **options)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    return tmp_path_factory.mktemp("bytecode")


@pytest.fixture
def folder(tmp_path, bytecode):
    return Folder(tmp_path, bytecode)
