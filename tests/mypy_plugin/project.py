"""A folder of modules, and mypy run on it as a user would run it."""

import os
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CONFIG = "[mypy]\nplugins = typelist.mypy\nstrict = True\nlocal_partial_types = True\n"
CONFIG += "[mypy-rich.*]\nfollow_imports = skip\n"  # pydantic imports it, and it is slow to check
AS_313 = ("--python-version=3.13", "--native-parser")


class Message(NamedTuple):
    module: str
    line: int
    severity: str
    text: str


class Project:
    def __init__(self, folder, options=()):
        self.folder = folder
        self.options = options
        self.cache = folder / ".mypy_cache"
        self.library = ROOT
        self._clock = time.time() - 10_000
        self.configure(CONFIG)

    def configure(self, text):
        (self.folder / "mypy.ini").write_text(text)

    def write(self, **modules):
        for name, text in modules.items():
            path = self.folder / f"{name}.py"
            path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
            self._clock += 2  # mypy tells an edit by its time, in whole seconds
            os.utime(path, (self._clock, self._clock))

    def edit(self, name, old, new):
        text = (self.folder / f"{name}.py").read_text(encoding="utf-8")
        assert old in text
        self.write(**{name: text.replace(old, new)})

    def run(self, *arguments, answers="", **variables):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MYPY")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each run would compile typelist again
        search_path = os.pathsep.join(filter(None, [str(self.library), variables.get("PYTHONPATH")]))
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=self.folder,
            env={**environment, **variables, "PYTHONPATH": search_path},
            input=answers,
            capture_output=True,
            text=True,
        )

    def check(self, *options):
        return messages_in(self.run("-m", "mypy", "--show-traceback", *self.options, *options, "."))


def messages_in(done):
    assert done.returncode in (0, 1) and not done.stderr, done.stdout + done.stderr
    found = re.findall(r"^(\w+)\.py:(\d+): (error|note): (.*)$", done.stdout, re.MULTILINE)
    return [Message(module, int(line), severity, text) for module, line, severity, text in found]


def revealed(messages):
    """The revealed types, in order. Any other message fails the test."""
    assert all(message.text.startswith("Revealed type is") for message in messages), messages
    return [message.text.split('"')[1].replace("builtins.", "") for message in sorted(messages)]
