"""Every command, from an installed project, in a folder outside the checkout. Run by `make test-install`."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).resolve().parents[2]
EXTRAS = "[mypy,web]"

pytestmark = pytest.mark.install


def copy_of_source(scratch):
    """So that the build leaves nothing in the checkout."""
    ignored = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "generated")
    return shutil.copytree(ROOT, scratch / "source", symlinks=True, ignore=ignored)


def wheel(scratch):
    source = copy_of_source(scratch)
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, source], check=True
    )
    (built,) = scratch.glob("typelist-*.whl")
    return f"{built}{EXTRAS}"


def git_url(scratch):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    url = ROOT.as_uri().replace("://", "://localhost", 1)  # an older pip wants a host
    return f"typelist{EXTRAS} @ git+{url}"


def editable(scratch):
    return f"--editable={copy_of_source(scratch)}{EXTRAS}"


@pytest.fixture(scope="module", params=[wheel, git_url, editable])
def scripts(request, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("install")
    venv.create(scratch / "venv", with_pip=True)
    scripts = scratch / "venv" / "bin"
    subprocess.run([scripts / "python", "-m", "pip", "install", "-q", request.param(scratch)], check=True)
    return scripts


@pytest.fixture
def start(scripts, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def start(command):
        program, *arguments = command.split()
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(
            [scripts / program, *arguments], cwd=tmp_path, env=environment, text=True, **pipes
        )

    return start


@pytest.fixture
def output(start):
    def output(command, answers=""):
        with start(command) as process:
            printed, complaints = process.communicate(answers)
        assert process.returncode == 0, complaints
        return printed

    return output


@pytest.mark.parametrize(
    ("command", "answers", "expected"),
    [
        ("python -m tictactoe", "", "- X -"),
        ("tictactoe move", "", "- X -"),
        ("tictactoe --compiler mypy", "", "- X -"),
        ("tictactoe --version", "", "tictactoe "),
        ("tictactoe selfplay", "", "- X -"),
        ("tictactoe play --level 3 --figure o", "", "compiling..."),
        ("tictactoe explain", "", "Instantiations:"),
        ("tictactoe match 3 3 -n 2", "", "Draws"),
        ("tictactoe quarto", "", "hand"),
        ("tictactoe quarto selfplay", "", "hand"),
        ("tictactoe quarto play --level 1 --turn second", "", "compiling..."),
        ("tictactoe quarto explain", "", "Instantiations:"),
        ("tictactoe gomoku", "", "X"),
        ("tictactoe gomoku play --level 1 --figure o", "", "compiling..."),
        ("tictactoe gomoku explain", "", "Instantiations:"),
        ("tictactoe gomoku brain", "START 20\nBEGIN\n", "OK\n10,10\n"),
        ("pbrain-typelist", "START 20\nBEGIN\n", "OK\n10,10\n"),
        ("python -m typelist", "inc[41]\n", "42"),
        ("python -m typelist --version", "", "typelist "),
        ("python -m typelist eval inc[41]", "", "42"),
        ("python -m typelist trace factorial[3]", "", "factorial[3]"),
        ("python -m typelist profile factorial[3]", "", "factorial"),
        ("python -m typelist learn --progress", "", "0 of 40 solved"),
        ("python -m typelist reference", "", "transform_tail"),
    ],
)
def test_a_command(output, command, answers, expected):
    assert expected in output(command, answers)


def test_five_in_a_row_plays_itself(output, tmp_path):
    (tmp_path / "level.inl").write_text("1")
    (tmp_path / "rand.inl").write_text("1")
    assert "result:" in output("tictactoe gomoku selfplay")


@pytest.mark.parametrize(
    ("command", "answers", "expected"),
    [
        ("--moves 0.6.0.6.0.6", "", "result: first player wins"),
        ("selfplay --level 1", "", "result: "),
        ("play --level 2 --turn first", "3\n", "move: "),
        ("explain", "", "Instantiations:"),
        ("match 1 0 -n 2", "", "Draws"),
    ],
)
def test_a_game_in_one_file_in_another_folder(output, tmp_path, command, answers, expected):
    (tmp_path / "mine").mkdir()
    shutil.copy(ROOT / "examples" / "connect_four.py", tmp_path / "mine")
    assert expected in output(f"tictactoe --game mine/connect_four.py {command}", answers)


def test_a_build_runs_by_itself_and_is_verified(output):
    move = output("tictactoe build")
    assert output("python generated/move.py") == move
    assert "move" in output("tictactoe verify")


@pytest.mark.parametrize("scripts", [wheel, git_url], indirect=True)  # an editable copy exposes its root
def test_only_the_two_packages_are_importable(output, tmp_path):
    (tmp_path / "found.py").write_text(
        "from importlib.util import find_spec\n"
        "print(*filter(find_spec, ['typelist', 'tictactoe', 'tests', 'benchmarks', 'examples', 'docs']))\n"
    )
    assert output("python found.py") == "typelist tictactoe\n"


def test_mypy_finds_the_library_and_its_plugin(output, tmp_path):
    (tmp_path / "mypy.ini").write_text("[mypy]\nplugins = typelist.mypy\n")
    (tmp_path / "program.py").write_text(
        "from typelist import Eval, head, type_list_n\n"
        "value: Eval[head[type_list_n[bytes, str]]]\n"
        "reveal_type(value)\n"
    )
    assert re.search(r'Revealed type is "(builtins\.)?bytes"', output("mypy program.py"))


def test_the_page_of_a_trace(output, tmp_path):
    output("python -m typelist trace factorial[3] --html trace.html")
    assert "factorial" in (tmp_path / "trace.html").read_text(encoding="utf-8")


def test_the_server_has_every_file_of_the_page_and_a_game_in_one_file(start, tmp_path):
    shutil.copy(ROOT / "examples" / "connect_four.py", tmp_path)
    with start("tictactoe serve --port 0 --workers 1 --game connect_four.py") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                page = client.get("/").text
                folder = re.search(r'src="([^"]*)main\.js"', page)[1]
                static = ROOT / "tictactoe" / "web" / "static"
                for path in static.rglob("*.*"):
                    assert client.get(f"{folder}{path.relative_to(static)}").content == path.read_bytes()
                reply = client.post("/api/classic/move", json={"board": "xxeooeeee", "level": 3})
                assert reply.json()["outcome"] == "x"
                reply = client.post("/api/connect_four/move", json={"moves": [0, 6, 0, 6, 0, 6]})
                assert reply.json()["outcome"] == "first"
        finally:
            server.terminate()
