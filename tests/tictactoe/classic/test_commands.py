import os

import pytest

from tictactoe import __version__

from . import oracle

BOARDS = ["eeeeeeeee", "eeexoeeee", "xxeooexee", "xxxooeeee", "xoxxoeoxe", "oxxexooox"]


def test_a_move_of_the_reference(folder):
    folder.write(board="e,e,e,x,o,e,e,e,e", level=2, rand=12345)
    assert folder.output() == folder.output("move") == "- - X\nX O -\n- - -\n"


@pytest.mark.parametrize("board", BOARDS)
def test_move_and_selfplay(folder, board):
    folder.write(board=board, level=0, rand=7)
    assert folder.output() == oracle.move_output(board, 0, 7)
    assert folder.output("selfplay") == oracle.selfplay_output(board, 0, 7)


def test_with_no_files_it_opens_in_the_centre_and_writes_nothing(folder):
    assert folder.output() == oracle.picture("eeeexeeee")
    assert not list(folder.path.iterdir())


def test_the_players_seed_comes_before_the_rolled_one(folder):
    folder.write(level=0)
    (folder.path / "generated").mkdir()
    (folder.path / "generated/rand.inl").write_text("12345")
    rolled = folder.output("selfplay")
    assert rolled == oracle.selfplay_output(oracle.EMPTY_BOARD, 0, 12345)
    folder.write(rand=1)
    assert folder.output("selfplay") == oracle.selfplay_output(oracle.EMPTY_BOARD, 0, 1) != rolled


def test_a_printed_win_reads_back(folder):
    folder.write(board="xxeooeeee")
    folder.write(board=folder.output())
    assert folder.output() == "X winner (you)\n"


@pytest.mark.parametrize("arguments", [["-C", "a/b"], ["move", "-C", "a/b"], ["-C", "a", "move", "-C", "b"]])
def test_changing_folder(folder, arguments):
    (folder.path / "a/b").mkdir(parents=True)
    (folder.path / "a/b/board.inl").write_text("xxxooeeee")
    folder.write(board="not read")
    assert folder.output(*arguments) == "X winner (you)\n"


@pytest.mark.parametrize(
    ("inputs", "arguments", "message"),
    [
        ({"board": "x,e,e\ne,?"}, [], "board.inl, line 2, column 3: unknown cell '?'"),
        ({"board": "open('ran', 'w')"}, [], "board.inl, line 1, column 2: unknown cell 'p'"),
        ({"board": "oeeeeeeee"}, ["selfplay"], "board.inl: legal play cannot reach this position: O has"),
        ({"level": " 4"}, ["build"], "level.inl, line 1, column 2: level '4' is out of range"),
        ({"rand": "soon"}, [], "rand.inl, line 1, column 1: expected a whole number, found 'soon'"),
        ({}, ["-C", "absent"], "absent: cannot change to this folder"),
        ({}, ["play", "--figure", "z"], "--figure: 'z' is not a figure"),
        ({"board": "oeeeeeeee"}, ["explain"], "board.inl: legal play cannot reach this position"),
        ({}, ["explain", "--board", "xe"], "--board: expected 9 cells, found 2"),
        ({}, ["move", "--board", "xe"], "--board: expected 9 cells, found 2"),
        ({}, ["selfplay", "--level", "4"], "--level: level '4' is out of range"),
        ({}, ["gomoku", "--seed", "soon"], "--seed: expected a whole number"),
        ({}, ["match", "1", "4"], "OPPONENT: level '4' is out of range: expected 0, 1, 2 or 3"),
        ({}, ["match", "-n", "0"], "--games: expected a whole number from 1 to 10000, got '0'"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(folder, inputs, arguments, message):
    folder.write(**inputs)
    done = folder.run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(message)
    assert {path.stem for path in folder.path.iterdir()} == set(inputs)


@pytest.mark.parametrize("command", [[], ["move"], ["selfplay"], ["build"], ["play"], ["match"], ["explain"]])
def test_help_reads_no_file(folder, command):
    folder.write(board="not read")
    assert folder.output(*command, "--help").startswith(" ".join(["usage: tictactoe", *command]))


@pytest.mark.parametrize("command", [[], ["move"], ["selfplay"], ["explain"]])
@pytest.mark.parametrize(
    ("game", "file", "board"),
    [
        ([], "board", "x../.o./..x"),
        (["quarto"], "quarto", "TBRH . . . .... .... .... SWQF"),
        (["gomoku"], "gomoku", "size 5 c3 b2"),
    ],
)
def test_a_flag_stands_in_for_its_file(folder, game, file, board, command):
    folder.write(**{file: board}, level=0, rand=0)
    from_files = folder.output(*game, *command)
    folder.write(**{file: "not read"}, level="not read", rand="not read")
    assert folder.output(*game, *command, "--board", board, "--level", "0", "--seed", "0") == from_files


def test_a_flag_may_come_before_a_command_that_takes_it(folder):
    folder.write(board="xeeeoeeex")
    assert folder.output("--level=0", "selfplay", "--seed=7") == oracle.selfplay_output("xeeeoeeex", 0, 7)
    for arguments in ["--seed=1", "build"], ["--board=xeeeeeeee", "play"], ["gomoku", "--level=1", "brain"]:
        done = folder.run(*arguments)
        assert (done.returncode, "this command does not take --" in done.stderr) == (2, True)


def test_a_move_at_level_2_does_not_load_the_compiler(folder):
    script = "import sys, tictactoe.cli; tictactoe.cli.main(); print(*sys.modules)"
    loaded = folder.python("-c", script).stdout.split()
    assert "typelist.core.jit.evaluator" in loaded and "typelist.core.jit.compiler" not in loaded


def test_version(folder):
    assert folder.output("--version") == f"tictactoe {__version__}\n"


@pytest.mark.parametrize("command", [[], ["selfplay"], ["play"]])
def test_a_closed_pipe_is_quiet(folder, command):
    reader, writer = os.pipe()
    os.close(reader)
    done = folder.run(*command, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("module", ["move", "selfplay"])
def test_import_computes_and_main_only_prints(folder, module):
    script = (
        f"import typelist, tictactoe.classic.{module} as program\n"
        "work = typelist.stats().instantiations\n"
        "program.main()\n"
        "assert 0 < work == typelist.stats().instantiations"
    )
    done = folder.python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")
    assert "- X -" in done.stdout


def test_choose_reads_no_file(folder):
    folder.write(board="not read", level="not read", rand="not read")
    done = folder.python("-c", "from tictactoe.classic import choose; print(choose('e' * 9).cell)")
    assert (done.stdout, done.stderr) == ("4\n", "")


@pytest.mark.parametrize("command", [[], ["move"], ["build"]])
def test_a_move_loads_no_other_game_or_command(folder, command):
    script = "import sys, tictactoe.cli; tictactoe.cli.main(); print(*sys.modules)"
    loaded = set(folder.python("-c", script, *command).stdout.split())
    assert "tictactoe.classic.rules" in loaded
    assert not loaded & {
        "tictactoe.quarto",
        "tictactoe.gomoku",
        "argparse",
        "dataclasses",
        "pathlib",
        "shutil",
        "typelist.strings",
        "typelist.tools",
        "typelist.computed.records",
    }
