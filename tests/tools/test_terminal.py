"""The prompt and the colours, on a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")
pytest.importorskip("readline")

ROOT = Path(__file__).parents[2]
PATIENCE = 60
UP = "\x1b[A"


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self.keyboard, self.unread = process, keyboard, b""

    def type(self, keys, until):
        """What appears, up to the text that is waited for."""
        os.write(self.keyboard, keys.encode())
        while until.encode() not in self.unread:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.keyboard, 4096)
        shown, _, self.unread = self.unread.partition(until.encode())
        return shown.decode()


@contextmanager
def prompt(folder, **variables):
    keyboard, screen = pty.openpty()
    env = {"TERM": "xterm", "PYTHONUTF8": "1", "TYPELIST_HISTORY": str(folder / "history"), **variables}
    process = subprocess.Popen(
        [sys.executable, "-m", "typelist"],
        cwd=ROOT,
        env=env,
        stdin=screen,
        stdout=screen,
        stderr=screen,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    try:
        terminal = Terminal(process, keyboard)
        terminal.type("", ">>> ")
        yield terminal
        os.write(keyboard, b"\x04")
        assert process.wait(PATIENCE) == 0
    finally:
        process.kill()
        os.close(keyboard)
        os.close(screen)


def test_completion_and_history_across_sessions(tmp_path):
    with prompt(tmp_path) as terminal:
        assert "[2, 1]" in terminal.type("rever\t[[1, 2]]\n", ">>> ")
    with prompt(tmp_path) as terminal:
        assert "reverse[[1, 2]]" in terminal.type(UP + "\n", "[2, 1]")  # libedit draws the prompt again
        terminal.type("", ">>> ")


def test_ctrl_c_stops_an_evaluation_and_keeps_the_session(tmp_path):
    with prompt(tmp_path) as terminal:
        terminal.type("class twice(Template[N]):\n\ttype: plus[N, N]\n\n", ">>> ")
        terminal.type("print(6 * 7); for_[0, true_, inc]\n", "42")
        terminal.process.send_signal(signal.SIGINT)
        assert "interrupted" in terminal.type("", ">>> ")
        assert "1000" in terminal.type("twice[500]\n", ">>> ")


@pytest.mark.parametrize("entry", ["inc['raise_signal(SIGINT)']", "exec('raise_signal(SIGINT)')"])
def test_ctrl_c_while_text_is_run_does_not_kill_the_prompt_when_it_is_left(tmp_path, entry):
    with prompt(tmp_path) as terminal:
        terminal.type("from signal import SIGINT, raise_signal\n", ">>> ")
        terminal.type(f"{entry}\n", "interrupted")
        terminal.type("", ">>> ")


@pytest.mark.parametrize(("variables", "is_styled"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_unless_it_is_turned_off(tmp_path, variables, is_styled):
    with prompt(tmp_path, **variables) as terminal:
        terminal.type("trace last[[1]]\n", "\n")
        assert ("\x1b[" in terminal.type("", "instantiations")) == is_styled
        terminal.type("", ">>> ")
