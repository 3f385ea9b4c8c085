"""Each real type checker, run once on a folder. A run gives the file, line and text of every complaint."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def output_of(folder, *command):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("MYPY", "PYRIGHT"))
    }
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=folder,
        env={**environment, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode in (0, 1) and done.stdout, done.stdout + done.stderr
    return done.stdout


def pyright(folder):
    """Without `--outputjson`, its wrapper would ask the network for a newer version."""
    report = json.loads(output_of(folder, "pyright", "--outputjson", "--pythonpath", sys.executable, "."))
    return [
        (each["file"], each["range"]["start"]["line"] + 1, each["message"])
        for each in report["generalDiagnostics"]
    ]


def ty(folder):
    report = json.loads(output_of(folder, "ty", "check", "--output-format=gitlab", "--python", sys.prefix))
    return [
        (each["location"]["path"], each["location"]["positions"]["begin"]["line"], each["description"])
        for each in report
    ]


def pyrefly(folder):
    (folder / "pyrefly.toml").touch()  # without one, it checks little
    options = ["--output-format=json", "--python-interpreter-path", sys.executable]
    report = json.loads(output_of(folder, "pyrefly", "check", *options))
    return [(each["path"], each["line"], each["description"]) for each in report["errors"]]


def mypy(folder, name="plain", config="[mypy]\nstrict = True\n"):
    """pydantic imports rich, and following that import would take most of the run."""
    (folder / f"{name}.ini").write_text(f"{config}[mypy-rich.*]\nfollow_imports = skip\n")
    options = ["--output=json", f"--config-file={name}.ini", f"--cache-dir=.{name}"]
    report = map(json.loads, output_of(folder, "mypy", *options, ".").splitlines())
    return [(each["file"], each["line"], each["message"]) for each in report]


def mypy_with_plugin(folder):
    return mypy(folder, "plugin", (ROOT / "examples" / "mypy.ini").read_text())


CHECKERS = [pyright, ty, pyrefly, mypy, mypy_with_plugin]
