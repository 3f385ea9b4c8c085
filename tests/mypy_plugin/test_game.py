"""Playing against the type checker, and having it confirm a build."""

import re
import shutil

import pytest

from .project import Project


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def game(tmp_path, cache):
    """Runs `python -m tictactoe` in a folder with a position."""
    project = Project(tmp_path)
    for name, text in {"board": "eeexoeeee", "level": "3", "rand": "12345"}.items():
        (tmp_path / f"{name}.inl").write_text(text)

    def run(*arguments, python=(), **options):
        return project.run(*python, "-m", "tictactoe", *arguments, MYPY_CACHE_DIR=str(cache), **options)

    return run


def output(done):
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "inputs"),
    [
        ("--compiler mypy", {}),
        ("move --compiler mypy", {"board": "xxxooeeee"}),
        (
            "move --compiler mypy --board xeeeoeeex --level 0 --seed 7",
            {"board": "?", "level": "?", "rand": "?"},
        ),
        ("--compiler mypy selfplay", {"level": "0", "rand": str(-(10**100))}),
    ],
)
def test_mypy_prints_what_python_prints(game, tmp_path, arguments, inputs):
    for name, text in inputs.items():
        (tmp_path / f"{name}.inl").write_text(text)
    assert output(game(*arguments.split())) == output(game(*arguments.replace("mypy", "python").split()))


@pytest.mark.slow
def test_a_game_against_mypy(game):
    arguments = "play", "--level=2", "--figure=x", "--seed=5"
    against_mypy = output(game(*arguments, "--compiler=mypy", answers="1\n7\n3\n5\n"))
    assert against_mypy == output(game(*arguments, answers="1\n7\n3\n5\n"))
    assert against_mypy.endswith("O winner (compiler)\n")


@pytest.mark.parametrize("command", [[], ["play", "--level=2", "--figure=o"]])
def test_the_move_is_the_one_that_mypy_reveals(game, tmp_path, command):
    board = ", ".join(["board.x"] * 9)
    reply = f"pairs.tuple_[Literal[0], board.x, cells.list_of[{board}]]"
    (tmp_path / "impostor/mypy").mkdir(parents=True)
    (tmp_path / "impostor/mypy/__init__.py").touch()
    (tmp_path / "impostor/mypy/__main__.py").write_text(f"""print('Revealed type is "{reply}"')""")
    printed = output(game(*command, "--compiler=mypy", PYTHONPATH=str(tmp_path / "impostor")))
    assert "X X X\nX X X\nX X X\nX winner (compiler)\n" in printed


def test_a_bad_board_is_refused_as_usual(game, tmp_path):
    (tmp_path / "board.inl").write_text("xxxxeeeee")
    done = game("--compiler=mypy")
    assert (done.returncode, done.stderr) == (2, game().stderr)


def test_other_commands_refuse_the_option(game):
    done = game("--compiler=mypy", "build")
    assert done.returncode == 2 and "does not take --compiler" in done.stderr


@pytest.mark.parametrize("command", ["--compiler=mypy", "play --compiler=mypy", "verify"])
def test_without_mypy_it_says_what_to_install(game, command):
    output(game("build"))
    done = game(*command.split(), python=["-S"])
    assert (done.returncode, done.stdout) == (1, "")
    assert 'pip install ".[mypy]"' in done.stderr


@pytest.mark.slow
def test_verify(game, tmp_path):
    missing = game("verify")
    assert missing.returncode == 2 and "run `make` first" in missing.stderr
    output(game("build"))
    assert output(game("verify")).startswith("mypy confirms")
    shutil.copytree(tmp_path / "generated", tmp_path / "built")
    for name, pattern, forgery in [
        ("move", r"Literal\[\d\]", "Literal[4]"),
        ("selfplay", r"e, e, e, x, o", "e, e, e, o, x"),
        ("move", r"result = .*", "from typing import Any\nresult = Any"),
    ]:
        path = tmp_path / f"generated/{name}.py"
        path.write_text(re.sub(pattern, forgery, path.read_text(), count=1))
        done = game("verify")
        assert done.returncode == 1 and f"confirm_{name}.py" in done.stderr and "[assert-type]" in done.stderr
        shutil.copy(tmp_path / f"built/{name}.py", path)
