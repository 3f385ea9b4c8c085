import os
import sys
import time

import pytest

from tictactoe.kit import reports
from tictactoe.kit.explanations import Explanation


def test_piped_output_is_plain_unwrapped_and_unpadded(capsys):
    with reports.progress("Games", 10, lambda: 4):
        facts, rows = {"Rule": "[b]lock"}, {"a": [1000, "a" * 200], "b": [2, ":smile:"]}
        reports.print_explanation(Explanation(facts, ["Count", "Cells", "Unused"], rows, "b"), 1234)
    assert capsys.readouterr() == (
        f"   Count  Cells\n   1,000  {'a' * 200}\n>      2  :smile:\n\n"
        "Rule:           [b]lock\nInstantiations: 1,234\n\n",
        "",
    )


def test_without_rich_a_report_says_what_to_install(folder):
    done = folder.run("explain", env=folder.environment)
    assert (done.returncode, done.stdout) == (1, "")
    assert "No module named 'rich'. Install typelist" in done.stderr


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_progress_and_green_unless_colour_is_refused(no_color, monkeypatch):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    asked = []
    with open(terminal, "w", encoding="utf-8") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        patch.setattr(sys, "stderr", stream)
        with reports.progress("Games", 10, lambda: asked.append(1) or 4):
            while len(asked) < 2:
                time.sleep(0.02)
        reports.print_table(["", "Rule"], [[">", "[b]lock"]])
        print("end", flush=True)
        shown = b""
        while b"end" not in shown:
            shown += os.read(screen, 65536)
    os.close(screen)
    assert b"4/10" in shown
    assert b"[b]lock" in shown
    assert (b"\x1b[32m" in shown) == (not no_color)
